// What nvcc changes in the host IR of a .cu file, and the object that a device link produces.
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

/// With a module's id after it: a symbol that a relocatable object needs and a device link defines.
/// Users know the name from NVIDIA's toolkit as the sign of a forgotten device link.
inline constexpr llvm::StringLiteral linkedMarkerPrefix = "__cudaRegisterLinkedBinary_";

/// With a module's id after it: registers that object's kernels and variables with a given handle.
inline constexpr llvm::StringLiteral registerFunctionPrefix = "__redscale_register_";

/// Before the program's own constructors, which may launch kernels.
inline constexpr int registrationPriority = 101;

/// For clang's list of pass builder callbacks. An error of `change` fails the compile.
std::function<void(llvm::PassBuilder &)>
runBeforeOptimizing(std::function<llvm::Error(llvm::Module &)> change);

/// Tells relocatable objects apart.
std::string moduleId(llvm::StringRef fatBinary);

/// Moves registration ahead of static constructors. A relocatable module, which has an id, leaves
/// its registration to the device link's object.
void adjustRegistration(llvm::Module &module, const std::optional<std::string> &id);

llvm::Error lowerManagedVariables(llvm::Module &module, const InitialValues &initialValues);

/// A __host__ __device__ function may use threadIdx or __syncthreads as long as the host never gets
/// there. Such uses become failed assertions.
void guardDeviceBuiltins(llvm::Module &module);

/// An object that registers `fatBinary`, and then the relocatable modules that went into it.
llvm::Expected<std::string> createDeviceLinkObject(llvm::LLVMContext &context,
                                                   llvm::StringRef fatBinary,
                                                   llvm::ArrayRef<std::string> moduleIds);

} // namespace redscale::host
