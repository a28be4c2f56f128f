#pragma once

namespace clang {
class CodeGenerator;
}

namespace redscale::frontend {

/// Takes byval off the parameters of device functions whose class may not be copied bit by bit.
void passObjectsByAddress(clang::CodeGenerator &generator);

} // namespace redscale::frontend
