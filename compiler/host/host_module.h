// Changes to the host IR of a .cu file, and the host object that a device link produces.
#pragma once

#include "compiler/support/managed.h"

#include <functional>
#include <optional>
#include <string>

namespace llvm {
class LLVMContext;
class PassBuilder;
} // namespace llvm

namespace redscale::host {

/// Where an object keeps its fat binary of relocatable device code.
inline constexpr llvm::StringLiteral relocatableSection = "__nv_relfatbin";

/// Followed by a module's ID, this names a symbol that a relocatable object uses and a device link
/// defines. Users know the name from NVIDIA's toolkit as the sign of a forgotten device link.
inline constexpr llvm::StringLiteral linkedMarkerPrefix = "__cudaRegisterLinkedBinary_";

/// Followed by a module's ID, this names the function that registers the module's kernels and
/// variables with a fat binary handle.
inline constexpr llvm::StringLiteral registerFunctionPrefix = "__redscale_register_";

/// Registration runs before the program's own constructors, which may launch kernels.
inline constexpr int registrationPriority = 101;

/// Makes a PassBuilder callback for clang that applies `change` to the module before it is
/// optimised. If `change` returns an error, the compile fails.
std::function<void(llvm::PassBuilder &)>
runBeforeOptimizing(std::function<llvm::Error(llvm::Module &)> change);

/// The ID that tells a relocatable object from all others: a hash of its fat binary.
std::string moduleId(llvm::StringRef fatBinary);

/// Moves registration ahead of static constructors. A relocatable module, which has an id, leaves
/// its registration to the device link's object.
void adjustRegistration(llvm::Module &module, const std::optional<std::string> &id);

llvm::Error lowerManagedVariables(llvm::Module &module, const InitialValues &initialValues);

/// A __host__ __device__ function may use threadIdx or __syncthreads as long as the host never gets
/// there. Such uses become failed assertions.
void guardDeviceBuiltins(llvm::Module &module);

/// Generates an object that registers `fatBinary`, and then the relocatable modules that went into
/// it.
llvm::Expected<std::string> createDeviceLinkObject(llvm::LLVMContext &context,
                                                   llvm::StringRef fatBinary,
                                                   llvm::ArrayRef<std::string> moduleIds);

} // namespace redscale::host
