// The jobs that start from objects.
#include "compiler/nvcc/jobs.h"
#include "compiler/nvcc/library_call.h"
#include "compiler/nvcc/toolkit.h"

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

/// The files on the command line, and then the archives that -l names.
std::vector<pipeline::File> deviceLinkInputs(const Settings &settings, const Strings &paths) {
  std::vector<pipeline::File> inputs;
  for (const std::string &path : paths)
    inputs.push_back({path});
  Strings directories = libraryDirectories(settings.commandLine);
  directories.insert(directories.begin(), settings.options.toolkit.libraryDirectory());
  for (const std::string &name : settings.commandLine.list(OPT_library))
    if (std::string path = findArchive(name, directories); !path.empty())
      inputs.push_back({path});
  return inputs;
}

/// The names, without -l, of the runtime's libraries that a program is linked with.
Strings runtimeLibraries(const CommandLine &commandLine) {
  Strings names;
  if (commandLine.has(OPT_relocatable_link))
    return names;
  if (commandLine.value(OPT_cudadevrt) != "none")
    names.emplace_back("cudadevrt");
  StringRef runtime = commandLine.value(OPT_cudart, "static");
  // The runtime has one state per process, so libcudart_static.a only refers to a shared library,
  // by its full path. Linking libcudart.so first keeps that path out of the program.
  if (runtime != "none")
    names.emplace_back("cudart");
  if (runtime == "static")
    append_range(names, Strings{"cudart_static", "rt", "pthread", "dl"});
  return names;
}

void addLinkerOptions(const Settings &settings, Strings &command) {
  const CommandLine &commandLine = settings.commandLine;
  // Unknown options that are forwarded to the compiler are already among the compiler's options.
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
  // Our directory comes first, so that -lcuda never finds another toolkit's.
  Strings command = {settings.hostCompiler.program,
                     "-L" + settings.options.toolkit.libraryDirectory()};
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
         {settings.options.toolkit.libraryDirectory(), settings.options.toolkit.privateFile("cxx")})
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
               Product product, const std::string &output) {
  LibraryCall call(settings.options, workspace, output);
  std::vector<Strings> steps = {{"device-link"}};
  append_range(steps.front(), inputs);
  append_range(steps.front(), Strings{"-o", output});
  append_range(steps, call.planCodeObjects());
  return {"device link", steps, {output}, [=, &settings] {
            auto link = [&](const pipeline::Options &used) {
              return pipeline::link(used, deviceLinkInputs(settings, inputs), product);
            };
            return call.run(output, link).takeError();
          }};
}

Job linkHost(const Settings &settings, const Strings &inputs, const std::string &output) {
  Strings command = hostLinkCommand(settings, inputs, output);
  return {"host link", {command}, {output}, [=, &settings] {
            for (StringRef word : command)
              if (word.consume_front("-l"))
                if (Error error = checkLibrary(settings.options.toolkit, word,
                                               libraryDirectories(settings.commandLine)))
                  return error;
            return runProgram(command, output);
          }};
}

Job archive(const Settings &settings, const Strings &inputs, const std::string &output) {
  Strings command = {settings.commandLine.value(OPT_archiver, "ar").str(), "crs"};
  append_range(command, settings.commandLine.toolOptions(OPT_archive_options));
  command.push_back(output);
  append_range(command, inputs);
  // As under NVIDIA's nvcc, an existing archive is added to. It is not removed after a failure,
  // because ar changes it only on success.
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
