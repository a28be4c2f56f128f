// Every option of nvcc: translated, knowingly ignored, or refused with a reason. A row gives the long
// name, which follows two dashes, and the short name, which follows one.
include "llvm/Option/OptParser.td"

class Heading<string text> : OptionGroup<text>, HelpText<text>;
def phase_group : Heading<"What to make">;
def file_group : Heading<"Files and paths">;
def language_group : Heading<"Language and code generation">;
def gpu_group : Heading<"GPU code">;
def warning_group : Heading<"Warnings">;
def tool_group : Heading<"Other tools">;
def driver_group : Heading<"nvcc itself">;
def ignored_group : Heading<"Without effect">;
def refused_group : Heading<"Refused">;

multiclass Switch<string long, string short, string help> {
  def NAME : Flag<["--"], long>, HelpText<"(-" # short # ") " # help>;
  def NAME#_short : Flag<["-"], short>, Alias<!cast<Option>(NAME)>;
}

// The value follows a space or `=`. If `values` is not empty, it must be one of them.
multiclass Value<string long, string short, string meta, string help, string values = ""> {
  def NAME : Separate<["--"], long>, MetaVarName<meta>, HelpText<"(-" # short # ") " # help> {
    let Values = !if(!empty(values), ?, values);
  }
  def NAME#_eq : Joined<["--"], long # "=">, Alias<!cast<Option>(NAME)>;
  def NAME#_short : Separate<["-"], short>, Alias<!cast<Option>(NAME)>;
  def NAME#_short_eq : Joined<["-"], short # "=">, Alias<!cast<Option>(NAME)>;
}

// The value may also touch the short name, as in -DNAME.
multiclass Attached<string long, string short, string meta, string help> {
  def NAME : Separate<["--"], long>, MetaVarName<meta>, HelpText<"(-" # short # ") " # help>;
  def NAME#_eq : Joined<["--"], long # "=">, Alias<!cast<Option>(NAME)>;
  def NAME#_short : JoinedOrSeparate<["-"], short>, Alias<!cast<Option>(NAME)>;
  def NAME#_short_eq : Joined<["-"], short # "=">, Alias<!cast<Option>(NAME)>;
}

multiclass Boolean<string long, string short, string help> {
  defm NAME : Value<long, short, "true|false", help, "true,false">;
}

let Group = phase_group in {
  defm preprocess : Switch<"preprocess", "E", "Preprocess; a .cu file as the device sees it">;
  defm dependencies : Switch<"generate-dependencies", "M", "Write a Make rule that lists the headers">;
  defm user_dependencies : Switch<"generate-nonsystem-dependencies", "MM", "The same without system headers">;
  defm dependencies_too : Switch<"generate-dependencies-with-compile", "MD", "Compile, and write a Make rule">;
  defm user_dependencies_too : Switch<"generate-nonsystem-dependencies-with-compile", "MMD", "The same without system headers">;
  defm phony_targets : Switch<"generate-dependency-targets", "MP", "Add an empty rule for each header">;
  defm cubin : Switch<"cubin", "cubin", "Make a bare AMD code object">;
  defm fatbin : Switch<"fatbin", "fatbin", "Make a fat binary, for cuModuleLoad">;
  defm compile : Switch<"compile", "c", "Make an object file">;
  defm device_c : Switch<"device-c", "dc", "-c -rdc=true">;
  defm device_w : Switch<"device-w", "dw", "-c -rdc=false">;
  defm device_link : Switch<"device-link", "dlink", "Link relocatable device code into an object file">;
  defm lib : Switch<"lib", "lib", "Make a static library">;
  defm link : Switch<"link", "link", "Make a program (the default)">;
  defm shared : Switch<"shared", "shared", "Make a shared library">;
  defm relocatable_link : Switch<"relocatable-link", "r", "Merge objects into one">;
  defm run : Switch<"run", "run", "Make a program and run it">;
}

let Group = file_group in {
  defm output : Value<"output-file", "o", "<file>", "Name the output">;
  defm output_directory : Value<"output-directory", "odir", "<directory>", "Put outputs that -o does not name here">;
  defm dependency_output : Value<"dependency-output", "MF", "<file>", "Write the Make rule here">;
  defm dependency_target : Value<"dependency-target-name", "MT", "<target>", "Name the Make rule's target">;
  defm language : Value<"x", "x", "c|c++|cu", "Treat sources as this language", "c,c++,cu">;
  defm pre_include : Value<"pre-include", "include", "<file>,...", "Include before the source">;
  defm define : Attached<"define-macro", "D", "<name[=value]>,...", "Define macros">;
  defm undefine : Attached<"undefine-macro", "U", "<name>,...", "Undefine macros">;
  defm include_path : Attached<"include-path", "I", "<directory>,...", "Search for headers here">;
  defm system_include : Value<"system-include", "isystem", "<directory>,...", "Search for system headers here">;
  defm library : Attached<"library", "l", "<name>,...", "Link libraries">;
  defm library_path : Attached<"library-path", "L", "<directory>,...", "Search for libraries here">;
  defm cudart : Value<"cudart", "cudart", "none|shared|static", "The runtime library to link; static by default", "none,shared,static">;
  defm cudadevrt : Value<"cudadevrt", "cudadevrt", "none|static", "Whether to link libcudadevrt.a", "none,static">;
}

let Group = language_group in {
  defm std : Value<"std", "std", "c++NN", "The C++ standard; 17 by default", "c++03,c++11,c++14,c++17,c++20">;
  defm cuda_api : Value<"cuda-api", "cuda-api", "<release>", "Show exactly the API of a CUDA release, such as 12.4 or 13.2">;
  defm require_implemented : Switch<"require-implemented", "require-implemented", "Make calls of waived functions errors">;
  defm default_stream : Value<"default-stream", "default-stream", "legacy|null|per-thread", "What stream 0 means", "legacy,null,per-thread">;
  defm optimize : Attached<"optimize", "O", "<level>", "Optimise host code">;
  defm debug : Switch<"debug", "g", "Debug information for host code">;
  defm profile : Switch<"profile", "pg", "Instrument host code for gprof">;
  defm no_exceptions : Switch<"no-exceptions", "noeh", "Host code without exceptions">;
  defm template_depth : Value<"ftemplate-depth", "ftemplate-depth", "<limit>", "Limit nested instantiations">;
  defm template_backtrace : Value<"ftemplate-backtrace-limit", "ftemplate-backtrace-limit", "<limit>", "Limit the notes on instantiations">;
  defm extended_lambda : Switch<"extended-lambda", "extended-lambda", "Define __CUDACC_EXTENDED_LAMBDA__; such lambdas always work">;
  defm expt_extended_lambda : Switch<"expt-extended-lambda", "expt-extended-lambda", "The same">;
  defm relaxed_constexpr : Switch<"expt-relaxed-constexpr", "expt-relaxed-constexpr", "Define __CUDACC_RELAXED_CONSTEXPR__; such calls always work">;
}

let Group = gpu_group in {
  defm arch : Value<"gpu-architecture", "arch", "<architecture>,...", "sm_NN, compute_NN, gfxNNNN, native, all or all-major">;
  defm gpu_code : Value<"gpu-code", "code", "<architecture>,...", "Adds gfxNNNN targets; NVIDIA's names are only checked">;
  defm gencode : Value<"generate-code", "gencode", "arch=...,code=...", "One -arch with its -code">;
  defm rdc : Boolean<"relocatable-device-code", "rdc", "Let device code use other files' functions and variables">;
  defm no_device_link : Switch<"no-device-link", "nodlink", "Link without linking device code">;
  defm entries : Value<"entries", "e", "<kernel>,...", "Keep only these kernels">;
  defm device_debug : Switch<"device-debug", "G", "Debug information for device code, and little optimisation">;
  defm dopt : Value<"dopt", "dopt", "on", "Optimise fully despite -G", "on">;
  defm line_info : Switch<"generate-line-info", "lineinfo", "Line tables for device code">;
  defm fast_math : Switch<"use_fast_math", "use_fast_math", "Fast math functions, with -ftz=true -prec-div=false -prec-sqrt=false">;
  defm ftz : Boolean<"ftz", "ftz", "Flush single-precision denormals to zero">;
  defm prec_div : Boolean<"prec-div", "prec-div", "Round single-precision division correctly">;
  defm prec_sqrt : Boolean<"prec-sqrt", "prec-sqrt", "Round sqrtf correctly">;
  defm fmad : Boolean<"fmad", "fmad", "Fuse multiplications and additions">;
  defm restrict : Switch<"restrict", "restrict", "Take all pointer parameters of kernels as __restrict__">;
  defm device_memory_atomics : Switch<"device-memory-atomics", "device-memory-atomics", "Promise that only _system atomics use pinned, managed or peer memory">;
  defm stack_protector : Value<"device-stack-protector", "device-stack-protector", "false", "Device code has no stack protector", "false">;
  defm resource_usage : Switch<"resource-usage", "res-usage", "Print each kernel's registers and memory">;
}

let Group = warning_group in {
  defm no_warnings : Switch<"disable-warnings", "w", "Print no warnings">;
  defm werror : Value<"Werror", "Werror", "<kind>,...", "Make these warnings errors",
      "all-warnings,cross-execution-space-call,default-stream-launch,deprecated-declarations,ext-lambda-captures-this,missing-launch-bounds,reorder">;
  defm wreorder : Switch<"Wreorder", "Wreorder", "Warn of member initialisers out of order">;
  defm wno_deprecated : Switch<"Wno-deprecated-declarations", "Wno-deprecated-declarations", "Do not warn of deprecated declarations">;
  defm brief_diagnostics : Boolean<"brief-diagnostics", "brief-diag", "Leave source lines out of diagnostics">;
}

let Group = tool_group in {
  defm ccbin : Value<"compiler-bindir", "ccbin", "<path>", "The host compiler, or its directory">;
  defm archiver : Value<"archiver-binary", "arbin", "<path>", "The archiver for -lib">;
  defm compiler_options : Value<"compiler-options", "Xcompiler", "<option>,...", "Options for host code">;
  defm linker_options : Value<"linker-options", "Xlinker", "<option>,...", "Options for the host linker">;
  defm archive_options : Value<"archive-options", "Xarchive", "<option>,...", "Options for the archiver">;
  defm ptxas_options : Value<"ptxas-options", "Xptxas", "<option>,...", "-v is --resource-usage; others are ignored">;
  defm nvlink_options : Value<"nvlink-options", "Xnvlink", "<option>,...", "The same">;
  defm forward_to_compiler : Switch<"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", "Take unknown options as -Xcompiler">;
  defm forward_to_linker : Switch<"forward-unknown-to-host-linker", "forward-unknown-to-host-linker", "Give unknown options to the host link">;
  defm forward_to_both : Switch<"forward-unknown-opts", "forward-unknown-opts", "Both of these">;
  defm run_args : Value<"run-args", "run-args", "<argument>,...", "Arguments for -run">;
}

let Group = driver_group in {
  defm help : Switch<"help", "h", "Print this list">;
  defm version : Switch<"version", "V", "Print the version">;
  defm list_arch : Switch<"list-gpu-arch", "arch-ls", "List the compute_NN names">;
  defm list_code : Switch<"list-gpu-code", "code-ls", "List the sm_NN names">;
  defm list_targets : Switch<"list-gpu-targets", "targets-ls", "List the gfxNNNN names">;
  defm options_file : Value<"options-file", "optf", "<file>,...", "Read more options from files">;
  defm dryrun : Switch<"dryrun", "dryrun", "Print the steps, and take none">;
  defm verbose : Switch<"verbose", "v", "Print each step">;
  defm time : Value<"time", "time", "<file>", "Append each step's time to a CSV file, or to standard output for -">;
  defm keep : Switch<"keep", "keep", "Keep intermediate files">;
  defm save_temps : Switch<"save-temps", "save-temps", "The same">;
  defm keep_dir : Value<"keep-dir", "keep-dir", "<directory>", "Where --keep puts them">;
  defm objdir_as_tempdir : Switch<"objdir-as-tempdir", "objtemp", "Put temporary files beside the output">;
  defm clean : Switch<"clean-targets", "clean", "Delete what the command would make">;
  defm no_pch : Switch<"no-precompiled-header", "no-pch", "Neither read nor write the cache">;
}

defvar windows = "Only for Windows";
defvar tuning = "Tunes NVIDIA's compiler";
defvar numbers = "The numbers are NVIDIA's own";
defvar lto = "A device link always optimises across files";
defvar compression = "Fat binaries are not compressed";
defvar no_warning = "There is no such warning";
defvar always = "Device code may always use these";

let Group = ignored_group in {
  defm m64 : Switch<"m64", "m64", "Code is always 64-bit">;
  defm machine : Value<"machine", "m", "64", "Code is always 64-bit", "64">;
  defm no_align_double : Switch<"no-align-double", "no-align-double", "Only for 32-bit code">;
  defm use_local_env : Switch<"use-local-env", "use-local-env", windows>;
  defm force_cl_env_setup : Switch<"force-cl-env-setup", "force-cl-env-setup", windows>;
  defm input_drive_prefix : Value<"input-drive-prefix", "idp", "<prefix>", windows>;
  defm dependency_drive_prefix : Value<"dependency-drive-prefix", "ddp", "<prefix>", windows>;
  defm drive_prefix : Value<"drive-prefix", "dp", "<prefix>", windows>;
  defm allow_unsupported : Switch<"allow-unsupported-compiler", "allow-unsupported-compiler", "No host compiler is rejected">;
  defm no_profile : Switch<"dont-use-profile", "noprof", "There is no nvcc.profile">;
  defm libdevice : Value<"libdevice-directory", "ldir", "<directory>", "Device code uses AMD's libraries">;
  defm target_directory : Value<"target-directory", "target-dir", "<name>", "There is one host platform">;
  defm threads : Attached<"threads", "t", "<number>", "Device code is parsed only once">;
  defm jobserver : Switch<"jobserver", "jobserver", "nvcc uses one thread">;
  defm split_compile : Value<"split-compile", "split-compile", "<number>", tuning>;
  defm split_compile_extended : Value<"split-compile-extended", "split-compile-extended", "<number>", tuning>;
  defm fast_compile : Value<"Ofast-compile", "Ofc", "<level>", tuning>;
  defm optimization_info : Value<"optimization-info", "opt-info", "<kind>,...", tuning>;
  defm vectorization : Switch<"extra-device-vectorization", "extra-device-vectorization", tuning>;
  defm jump_table_density : Value<"jump-table-density", "jtd", "<number>", tuning>;
  defm cudafe_options : Value<"cudafe-options", "Xcudafe", "<option>,...", tuning>;
  defm cicc_options : Value<"cicc-options", "Xcicc", "<option>,...", tuning>;
  defm maxrregcount : Value<"maxrregcount", "maxrregcount", "<number>", "Counts NVIDIA's registers; __launch_bounds__ works">;
  defm dlto : Switch<"dlink-time-opt", "dlto", lto>;
  defm lto_option : Switch<"lto", "lto", lto>;
  defm gen_opt_lto : Switch<"gen-opt-lto", "gen-opt-lto", lto>;
  defm fatbin_options : Value<"fatbin-options", "Xfatbin", "<option>,...", compression>;
  defm no_compress : Switch<"no-compress", "no-compress", compression>;
  defm compress_mode : Value<"compress-mode", "compress-mode", "<mode>", compression>;
  defm no_initializer_list : Switch<"no-host-device-initializer-list", "nohdinitlist", always>;
  defm no_move_forward : Switch<"no-host-device-move-forward", "nohdmoveforward", always>;
  defm template_stub : Boolean<"static-global-template-stub", "static-global-template-stub", "Stubs have their kernel's linkage">;
  defm hidden_visibility : Boolean<"device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility", "Visibility follows the host options">;
  defm keep_device_functions : Switch<"keep-device-functions", "keep-device-functions", "Nothing outside a code object can call them">;
  defm source_in_ptx : Switch<"source-in-ptx", "src-in-ptx", "No PTX is written">;
  defm relocatable_ptx : Switch<"relocatable-ptx", "reloc-ptx", "No PTX is written">;
  defm ewp : Switch<"extensible-whole-program", "ewp", "The device runtime has nothing to link">;
  defm random_seed : Value<"frandom-seed", "frandom-seed", "<seed>", "Output is always reproducible">;
  defm error_numbers : Switch<"display-error-number", "err-no", numbers>;
  defm no_error_numbers : Switch<"no-display-error-number", "no-err-no", numbers>;
  defm diag_error : Value<"diag-error", "diag-error", "<number>,...", numbers>;
  defm diag_suppress : Value<"diag-suppress", "diag-suppress", "<number>,...", numbers>;
  defm diag_warn : Value<"diag-warn", "diag-warn", "<number>,...", numbers>;
  defm wdefault_stream : Switch<"Wdefault-stream-launch", "Wdefault-stream-launch", no_warning>;
  defm wlaunch_bounds : Switch<"Wmissing-launch-bounds", "Wmissing-launch-bounds", no_warning>;
  defm wcaptures_this : Switch<"Wext-lambda-captures-this", "Wext-lambda-captures-this", no_warning>;
  defm wno_gpu_targets : Switch<"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", no_warning>;
}

defvar no_ptx = "Device code is compiled straight to AMD's instructions; use -fatbin or -cubin, which cuModuleLoad takes";
defvar no_script = "No linker script is needed: device code is in ordinary sections";

let Group = refused_group in {
  defm ptx : Switch<"ptx", "ptx", no_ptx>;
  defm ltoir : Switch<"ltoir", "ltoir", no_ptx>;
  defm optix_ir : Switch<"optix-ir", "optix-ir", "OptiX runs only on NVIDIA's GPUs">;
  defm cuda : Switch<"cuda", "cuda", "Host code is compiled straight from the .cu file; use -c">;
  defm m32 : Switch<"m32", "m32", "Only 64-bit code is supported">;
  defm qpp_config : Value<"qpp-config", "qpp-config", "<configuration>", "QNX is not supported">;
  defm tools_patch : Switch<"compile-as-tools-patch", "astoolspatch", "Patches are for NVIDIA's tools">;
  defm host_linker_script : Value<"host-linker-script", "hls", "<mode>", no_script>;
  defm augment_linker_script : Switch<"augment-host-linker-script", "aug-hls", no_script>;
  defm device_syntax_only : Switch<"fdevice-syntax-only", "fdevice-syntax-only", "It would leave an object without working kernels; use -cubin -o /dev/null">;
  defm device_time_trace : Value<"fdevice-time-trace", "fdevice-time-trace", "<file>", "No trace is recorded; --time gives each step's time">;
  defm sanitize : Value<"sanitize", "sanitize", "<tool>", "Device code cannot be instrumented">;
  defm device_sanitize : Value<"fdevice-sanitize", "fdevice-sanitize", "<tool>", "Device code cannot be instrumented">;
}
