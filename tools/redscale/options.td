// The options of the redscale command. An option's visibility names the subcommands that take it.
include "llvm/Option/OptParser.td"

def ForEnv : OptionVisibility;
def ForRun : OptionVisibility;
def ForDoctor : OptionVisibility;
def ForSelftest : OptionVisibility;
def ForFeatures : OptionVisibility;
def ForCheck : OptionVisibility;

class Switch<string name, string help> : Flag<["--"], name>, HelpText<help>;

// The value follows a space or `=`.
multiclass Value<string name, string meta, string help> {
  def NAME : Separate<["--"], name>, MetaVarName<meta>, HelpText<help>;
  def NAME#_eq : Joined<["--"], name # "=">, Alias<!cast<Option>(NAME)>;
}

// The value may be left out, so it must follow `=`.
class OptionalFile<string name, string help>
    : Joined<["--"], name # "=">, MetaVarName<"FILE">, HelpText<help>;

let Visibility = [ForEnv, ForRun, ForDoctor, ForSelftest, ForFeatures, ForCheck] in {
  def help : Switch<"help", "Print this text">;
  def help_short : Flag<["-"], "h">, Alias<help>;
}

let Visibility = [ForRun, ForDoctor, ForSelftest, ForFeatures, ForCheck] in
def json : Switch<"json", "Report in JSON">;

let Visibility = [ForRun, ForDoctor, ForSelftest] in
def sim : Switch<"sim", "Use the simulator, as REDSCALE_DEVICE=sim does">;

let Visibility = [ForEnv] in
defm cuda_api : Value<"cuda-api", "RELEASE", "Show that CUDA release, such as 12.4 or 13">;

let Visibility = [ForRun] in {
  defm sms : Value<"sms", "COUNT", "SMs of each simulated device">;
  defm memory : Value<"memory", "SIZE", "Memory of each simulated device: MiB, or 512M or 8G">;
  defm devices : Value<"devices", "COUNT", "Number of simulated devices">;
  def check : Switch<"check", "Report bad accesses and races in simulated kernels, and fail">;
  def trace : Switch<"trace", "Log each API call, with its arguments and result, on stderr">;
  def trace_file : OptionalFile<"trace", "Log them in a file">;
  def json_file : OptionalFile<"json", "Report in a file, apart from the program's output">;
}

let Visibility = [ForRun, ForSelftest] in
defm timeout : Value<"timeout", "SECONDS", "Time limit of each simulated kernel, or of each probe">;

let Visibility = [ForSelftest] in
def list_probes : Switch<"list", "Name the probes, and run none">;
