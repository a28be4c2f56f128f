// The jobs that start from objects.
#include "compiler/host/host_module.h"
#include "compiler/nvcc/device_link.h"
#include "compiler/nvcc/jobs.h"
#include "compiler/support/error.h"
#include "compiler/support/object_emission.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace redscale::nvcc {
namespace {

Strings libraryDirectories(const CommandLine &commandLine) {
  Strings directories;
  for (StringRef directory : commandLine.list(OPT_library_path))
    directories.emplace_back(directory.trim('"'));
  return directories;
}

/// The archive that the host linker would take for -l`name`. Empty if there is none.
std::string findArchive(StringRef name, const Strings &directories) {
  for (const std::string &directory : directories) {
    std::string stem = directory + "/lib" + name.str();
    if (!name.starts_with(":") && sys::fs::exists(stem + ".so"))
      break;
    std::string path =
        name.starts_with(":") ? directory + "/" + name.drop_front().str() : stem + ".a";
    if (sys::fs::exists(path))
      return path;
  }
  return "";
}

Expected<std::string> linkDeviceTo(OutputKind kind, const Settings &settings, Strings inputs,
                                   const CodeObjectBuilder &builder) {
  Strings directories = libraryDirectories(settings.commandLine);
  directories.insert(directories.begin(), settings.toolkit.libraryDirectory());
  for (const std::string &name : settings.commandLine.list(OPT_library))
    if (std::string path = findArchive(name, directories); !path.empty())
      inputs.push_back(path);

  LLVMContext context;
  printOnlyErrors(context);
  Expected<LinkedDeviceCode> linked = linkDeviceCode(settings, context, inputs, builder);
  if (!linked)
    return linked.takeError();
  std::string fatBinary =
      packFatBinary(settings, linked->codeObjects, /*isBitcode=*/false, linked->cudaArch);
  if (kind == OutputKind::Object)
    return host::createDeviceLinkObject(context, fatBinary, linked->moduleIds);
  if (linked->moduleIds.empty())
    return fail("the inputs have no relocatable device code; compile them with -dc");
  return kind == OutputKind::Cubin ? linked->codeObjects.front() : fatBinary;
}

/// Without their -l.
Strings runtimeLibraries(const CommandLine &commandLine) {
  Strings names;
  if (commandLine.has(OPT_relocatable_link))
    return names;
  if (commandLine.value(OPT_cudadevrt) != "none")
    names.emplace_back("cudadevrt");
  StringRef runtime = commandLine.value(OPT_cudart, "static");
  // The runtime has one state per process, so libcudart_static.a only names a shared library, by
  // its
  // full path. With libcudart.so before it, the program can still be moved.
  if (runtime != "none")
    names.emplace_back("cudart");
  if (runtime == "static")
    append_range(names, Strings{"cudart_static", "rt", "pthread", "dl"});
  return names;
}

void addLinkerOptions(const Settings &settings, Strings &command) {
  const CommandLine &commandLine = settings.commandLine;
  // Forwarded to the compiler, unknown options are on the command already.
  bool forwards = !commandLine.has(OPT_forward_to_compiler, OPT_forward_to_both);
  for (const opt::Arg *argument : commandLine.each(OPT_library, OPT_linker_options, OPT_UNKNOWN)) {
    if (argument->getOption().matches(OPT_library))
      for (const std::string &name : splitList(argument->getValue()))
        command.push_back("-l" + name);
    else if (argument->getOption().matches(OPT_linker_options))
      for (const std::string &word : splitToolOptions(argument->getValue()))
        append_range(command, Strings{"-Xlinker", word});
    else if (forwards)
      command.emplace_back(argument->getValue());
  }
}

Strings hostLinkCommand(const Settings &settings, const Strings &inputs,
                        const std::string &output) {
  const CommandLine &commandLine = settings.commandLine;
  // Ours come first, so that -lcuda never finds another toolkit's.
  Strings command = {settings.hostCompiler.program, "-L" + settings.toolkit.libraryDirectory()};
  for (const std::string &directory : libraryDirectories(commandLine))
    command.push_back("-L" + directory);
  append_range(command, settings.hostCompiler.options);
  if (commandLine.has(OPT_shared))
    command.emplace_back("-shared");
  if (commandLine.has(OPT_profile))
    command.emplace_back("-pg");
  if (commandLine.has(OPT_relocatable_link))
    append_range(command, Strings{"-r", "-nostdlib"});
  else
    for (const std::string &directory :
         {settings.toolkit.libraryDirectory(), settings.toolkit.privateFile("cxx")})
      append_range(command, Strings{"-Xlinker", "-rpath", "-Xlinker", directory});

  command.emplace_back("-Wl,--start-group");
  append_range(command, inputs);
  addLinkerOptions(settings, command);
  for (const std::string &name : runtimeLibraries(commandLine))
    command.push_back("-l" + name);
  // -ccbin may name gcc or clang, which do not add these by themselves.
  if (!commandLine.has(OPT_relocatable_link) &&
      !StringRef(settings.hostCompiler.program).contains("++"))
    append_range(command, Strings{"-lstdc++", "-lm"});
  append_range(command, Strings{"-Wl,--end-group", "-o", output});
  return command;
}

} // namespace

Job linkDevice(const Settings &settings, Workspace &workspace, const Strings &inputs,
               OutputKind kind, const std::string &output) {
  CodeObjectBuilder builder(settings, workspace, output);
  std::vector<Strings> commands = {{"device-link"}};
  append_range(commands.front(), inputs);
  append_range(commands.front(), Strings{"-o", output});
  append_range(commands, builder.describe());
  return {"device link", commands, {output}, [=, &settings] {
            Expected<std::string> bytes = linkDeviceTo(kind, settings, inputs, builder);
            return bytes ? writeFile(output, *bytes) : bytes.takeError();
          }};
}

Job linkHost(const Settings &settings, const Strings &inputs, const std::string &output) {
  Strings command = hostLinkCommand(settings, inputs, output);
  return {"host link", {command}, {output}, [=, &settings] {
            for (StringRef word : command)
              if (word.consume_front("-l"))
                if (Error error = settings.toolkit.checkLibrary(
                        word, libraryDirectories(settings.commandLine)))
                  return error;
            return runProgram(command, output);
          }};
}

Job archive(const Settings &settings, const Strings &inputs, const std::string &output) {
  Strings command = {settings.commandLine.value(OPT_archiver, "ar").str(), "crs"};
  append_range(command, settings.commandLine.toolOptions(OPT_archive_options));
  command.push_back(output);
  append_range(command, inputs);
  // As under NVIDIA's nvcc, an archive that exists is added to. ar replaces it only when it is
  // done.
  return {"archive", {command}, {output}, [=] {
            return runProgram(command, sys::fs::exists(output) ? "" : output);
          }};
}

Job runResult(const Settings &settings, const std::string &program) {
  Strings command = {StringRef(program).contains('/') ? program : "./" + program};
  append_range(command, settings.commandLine.toolOptions(OPT_run_args));
  return {"run", {command}, {}, [=] { return runProgram(command); }};
}

} // namespace redscale::nvcc
