#include "compiler/pipeline/session.h"
#include "compiler/backend/backend.h"
#include "compiler/dialect/dialect.h"
#include "compiler/support/error.h"
#include "compiler/support/fatal_errors.h"

#include "llvm/IR/LLVMContext.h"

#include <mutex>

using namespace llvm;

namespace redscale::pipeline {
namespace {

/// All the process-wide state that LLVM and clang need. No option has any effect on it.
void initializeProcess() {
  backend::initialize();
  dialect::initialize();
  initializeFatalErrorRecovery();
}

Error checkOptions(const Options &options, Product product) {
  if (options.targets.empty())
    return fail("there is no target to compile for");
  if (options.targets.size() > 1 && is_contained({Product::Bitcode, Product::CodeObject}, product))
    return fail("only a fat binary can hold code for several targets");
  if (options.api.majorPart() != options.toolkit.cudaMajor)
    return fail("the toolkit root '" + options.toolkit.root + "' is not for CUDA " +
                options.api.release());
  return Error::success();
}

} // namespace

Expected<Options> Options::defaults(const Toolkit &toolkit) {
  Expected<ApiVersion> api = ApiVersion::defaultFor(toolkit.cudaMajor);
  if (!api)
    return api.takeError();
  return Options{toolkit, *api, {toolkit.target}};
}

Result runSession(const Options &options, Product product,
                  function_ref<Error(const Session &, Result &)> steps) {
  static std::once_flag isInitialized;
  std::call_once(isInitialized, initializeProcess);

  Result result;
  DiagnosticLog log(options.programName, options.usesColor);
  runWithFatalErrorRecovery(log, [&] {
    LLVMContext context;
    log.collectErrorsOf(context);
    Error error = checkOptions(options, product);
    if (!error)
      error = steps({options, log, context}, result);
    result.succeeded = !error;
    log.report(std::move(error));
  });
  result.diagnostics = log.take();
  return result;
}

} // namespace redscale::pipeline
