// Tests the compiler library. A case that passes prints nothing.
// usage: pipeline-test CASE TOOLKIT-ROOT CACHE-DIRECTORY
#include "common/fat_binary.h"
#include "compiler/tests/harness.h"

#include <latch>
#include <malloc.h>
#include <map>
#include <thread>

using namespace harness;
using namespace redscale;
using namespace redscale::pipeline;
using llvm::StringRef;

namespace {

/// Options for a compile without cuda_runtime.h, which is quick even without a cache.
Options bare(Options options) {
  options.usesSystemHeaders = false;
  options.macros = {"-D__global__=__attribute__((global))", "-D__device__=__attribute__((device))",
                    "-D__shared__=__attribute__((shared))"};
  return options;
}

std::string entryOf(StringRef fatBinary, StringRef target, CodeKind kind) {
  FatBinaryOrError read = readFatBinary(fatBinary);
  expect(std::holds_alternative<FatBinary>(read));
  const FatBinaryEntry *entry = std::get<FatBinary>(read).find(target, kind);
  expect(entry != nullptr);
  return std::string(entry->bytes);
}

std::string logOf(const Result &result) {
  std::string log;
  for (const Diagnostic &diagnostic : result.diagnostics)
    log += diagnostic.text;
  return log;
}

bool isAt(const Diagnostic &diagnostic, StringRef file, unsigned line) {
  return diagnostic.position.file == file && diagnostic.position.line == line &&
         StringRef(diagnostic.text).contains((file + ":" + llvm::Twine(line) + ":").str());
}

constexpr StringRef reverseKernel = R"(#include "size.h"
__device__ int answer = ANSWER, arch = __CUDA_ARCH_LIST__;
extern "C" __global__ void reverse(float *cells) {
  __shared__ float copy[SIZE];
  copy[threadIdx.x] = sqrtf(cells[threadIdx.x]);
  __syncthreads();
  cells[threadIdx.x] = copy[SIZE - 1 - threadIdx.x];
})";

constexpr StringRef smallKernel = R"(__device__ int answer = 7;
extern "C" __global__ void store(int *cell) { *cell = answer; })";

// gfx1100 cannot do this x86 instruction, and LLVM's instruction selection has a fatal error.
constexpr StringRef fatalKernel = R"(__device__ long ticks() asm("llvm.x86.rdtsc");
__global__ void kernel(long *cell) { *cell = ticks(); })";

/// One call of the library, and a check of what it must give.
struct Job {
  std::function<Result()> run;
  std::function<void(const Result &)> check;
};

/// All of these have a source and a header of the same name, with different contents.
Job reverseJob(Options options, const char *target, unsigned answer, unsigned size) {
  options.targets = {findTarget(target)};
  options.macros.push_back("-DANSWER=" + std::to_string(answer));
  return {[=] {
            std::string header = "#define SIZE " + std::to_string(size);
            return compile(options, {{"kernel.cu", reverseKernel}, {{"size.h", header}}},
                           Product::CodeObject);
          },
          [=](const Result &result) {
            std::string code = expectOutput(result);
            expect(targetOf(code) == target);
            expect(wordAt(code, "answer") == answer);
            expect(wordAt(code, "arch") == options.cudaArch * 10);
            expect(wordAt(code, "reverse.kd") == size * sizeof(float));
            expect(result.dependencies.front() == "kernel.cu");
            expect(llvm::is_contained(result.dependencies, "size.h"));
          }};
}

Job hostObjectJob(Options options) {
  options.macros = {"-DANSWER=5", "-DSIZE=8"};
  return {[=] {
            return compile(options, {{"kernel.cu", reverseKernel}, {{"size.h", ""}}},
                           Product::HostObject);
          },
          [](const Result &result) {
            std::string object = expectOutput(result);
            expect(hasSymbol(object, "__cudaRegisterFunction"));
            StringRef fatBinary = StringRef(object).substr(object.find("REDSCFAT"));
            expect(wordAt(entryOf(fatBinary, "gfx1100", CodeKind::CodeObject), "answer") == 5);
          }};
}

Job fatBinaryJob(Options options) {
  options.targets = {findTarget("gfx1030"), findTarget("gfx1201")};
  return {[=] { return compile(options, {{"kernel.cu", smallKernel}}, Product::FatBinary); },
          [](const Result &result) {
            for (StringRef target : {"gfx1030", "gfx1201"}) {
              std::string code = entryOf(expectOutput(result), target, CodeKind::CodeObject);
              expect(targetOf(code) == target && wordAt(code, "answer") == 7);
            }
          }};
}

Job warningJob(const Options &options) {
  constexpr StringRef source = "[[deprecated]] __device__ int old = 3;\n"
                               "__global__ void kernel(int *cell) { *cell = old; }";
  return {[=] { return compile(options, {{"kernel.cu", source}}, Product::CodeObject); },
          [](const Result &result) {
            expect(result.succeeded && wordAt(result.output, "old") == 3);
            expect(result.diagnostics.size() == 2);
            const Diagnostic &warning = result.diagnostics[0], &note = result.diagnostics[1];
            expect(warning.severity == Severity::Warning && isAt(warning, "kernel.cu", 2));
            expect(warning.message == "'old' is deprecated" && warning.position.column == 45);
            expect(note.severity == Severity::Note && isAt(note, "kernel.cu", 1));
          }};
}

Job syntaxErrorJob(const Options &options, const std::string &name) {
  return {[=] {
            std::string header = "\n\nint value = " + name + ";";
            return compile(options,
                           {{"kernel.cu", "#include <sub/bad.h>"}, {{"sub/bad.h", header}}},
                           Product::CodeObject);
          },
          [=](const Result &result) {
            Diagnostic error = expectError(result, "undeclared identifier '" + name + "'");
            expect(isAt(error, "sub/bad.h", 3));
            expect(StringRef(error.text).starts_with("In file included from kernel.cu:1:\n"));
          }};
}

Job undefinedSymbolJob(const Options &options) {
  constexpr StringRef source = "__device__ void absent();\n__global__ void kernel() { absent(); }";
  return {[=] { return compile(options, {{"kernel.cu", source}}, Product::CodeObject); },
          [](const Result &result) {
            expect(isAt(expectError(result, "'absent()' is undefined"), "kernel.cu", 2));
          }};
}

Job fatalErrorJob(const Options &options) {
  return {[=] { return compile(options, {{"kernel.cu", fatalKernel}}, Product::CodeObject); },
          [](const Result &result) { expectError(result, "LLVM cannot compile this code"); }};
}

// The threads go first, so that they also race to initialise LLVM and to fill an empty cache.
void fourThreads(const Options &options) {
  Options other = options;
  other.cudaArch = 70;
  other.fastMath = true;
  const std::vector<Job> jobs = {
      reverseJob(options, "gfx1100", 1, 32),
      syntaxErrorJob(bare(options), "first"),
      warningJob(bare(options)),
      reverseJob(other, "gfx1030", 2, 64),
      undefinedSymbolJob(bare(options)),
      fatBinaryJob(bare(options)),
      reverseJob(options, "gfx1201", 3, 96),
      fatalErrorJob(bare(options)),
      syntaxErrorJob(options, "second"),
      hostObjectJob(options),
  };

  // Every thread runs every job, each starting from a different one.
  constexpr size_t threadCount = 4;
  std::vector<std::vector<Result>> results(threadCount, std::vector<Result>(jobs.size()));
  std::latch start(threadCount);
  std::vector<std::thread> threads;
  threads.reserve(threadCount);
  for (size_t thread = 0; thread < threadCount; ++thread)
    threads.emplace_back([&, thread] {
      start.arrive_and_wait();
      for (size_t step = 0; step < jobs.size(); ++step) {
        size_t index = (3 * thread + step) % jobs.size();
        results[thread][index] = jobs[index].run();
      }
    });
  for (std::thread &thread : threads)
    thread.join();

  for (size_t index = 0; index < jobs.size(); ++index) {
    Result alone = jobs[index].run();
    jobs[index].check(alone);
    for (const std::vector<Result> &ofThread : results) {
      jobs[index].check(ofThread[index]);
      expect(ofThread[index].output == alone.output && logOf(ofThread[index]) == logOf(alone));
    }
  }
}

void deviceLink(const Options &defaults) {
  Options options = bare(defaults);
  options.isRelocatable = true;
  auto relocatable = [&](const char *name, StringRef source) {
    return expectOutput(compile(options, {{name, source}}, Product::FatBinary));
  };
  std::string user = relocatable("user.cu", "extern __device__ int answer;\n"
                                            "__global__ void use(int *cell) { *cell = answer; }");
  std::string library = relocatable("library.cu", smallKernel);
  expect(entryOf(user, "gfx1100", CodeKind::Bitcode).starts_with("BC"));

  Result undefined = link(options, {{"user", user}}, Product::CodeObject);
  expect(isAt(expectError(undefined, "'answer' is undefined"), "user.cu", 2));
  std::string truncated = library.substr(0, library.size() / 2);
  expectError(link(options, {{"half", truncated}}, Product::CodeObject), "'half'");

  const File inputs[] = {{"user", user}, {"library", library}};
  std::string code = expectOutput(link(options, inputs, Product::CodeObject));
  expect(wordAt(code, "answer") == 7 && hasSymbol(code, "_Z3usePi.kd"));
  std::string object = expectOutput(link(options, inputs, Product::HostObject));
  expect(hasSymbol(object, "__cudaRegisterFatBinary") && StringRef(object).contains(code));
}

void fatalErrors(const Options &defaults) {
  Options options = bare(defaults);
  Source good{{"kernel.cu", smallKernel}};
  std::string before = expectOutput(compile(options, good, Product::CodeObject));
  expectError(compile(options, {{"kernel.cu", fatalKernel}}, Product::CodeObject), "rdtsc");
  // On the host side, the code generator runs inside clang.
  constexpr StringRef fatalOnHost = R"(int lane() asm("llvm.amdgcn.workitem.id.x");
                                       int call() { return lane(); })";
  expectError(compile(options, {{"host.cu", fatalOnHost}}, Product::HostObject), "workitem");
  expect(expectOutput(compile(options, good, Product::CodeObject)) == before);
}

// With LLVM's default options, this array would move to shared memory. lld resets all options to
// their defaults, which must not affect the compile after it.
void optionsOutliveLinks(const Options &defaults) {
  constexpr StringRef source = R"(
    extern "C" __global__ __attribute__((launch_bounds(256))) void pick(float *cells, int index) {
      struct { float value; short count; } local[3];
      for (short i = 0; i < 3; ++i)
        local[i] = {cells[i], i};
      cells[0] = local[index].value * local[index].count;
    })";
  for (int round = 0; round < 2; ++round) {
    Result result = compile(bare(defaults), {{"kernel.cu", source}}, Product::CodeObject);
    expect(wordAt(expectOutput(result), "pick.kd") == 0);
  }
}

// The lit test puts a header called on_cpath.h on CPATH.
void withoutSystemHeaders(const Options &defaults) {
  auto preprocess = [](const Options &options, StringRef source) {
    return compile(options, {{"kernel.cu", source}}, Product::Dependencies);
  };
  for (StringRef source : {"#include <stdio.h>", "#include <stddef.h>", "#include <on_cpath.h>"}) {
    expectOutput(preprocess(defaults, source));
    expectError(preprocess(bare(defaults), source), "file not found");
  }
  Result result = compile(bare(defaults), {{"kernel.cu", "__device__ int int64_t = 1, NAN = 2;"}},
                          Product::CodeObject);
  expect(wordAt(expectOutput(result), "NAN") == 2 && result.dependencies == Strings{"kernel.cu"});
}

void memoryHeaders(const Options &options) {
  // cuda_runtime.h includes ctype.h, so the precompiled header of the first compile must not serve
  // the others.
  Source source{{"kernel.cu", "__device__ int answer = ANSWER, name = sizeof(__FILE__);"}};
  expectError(compile(options, source, Product::CodeObject), "ANSWER");
  source.headers = {{"ctype.h", "\xef\xbb\xbf#include_next <ctype.h>\r\n#define ANSWER 1\r\n"}};
  std::string code = expectOutput(compile(options, source, Product::CodeObject));
  expect(wordAt(code, "answer") == 1 && wordAt(code, "name") == sizeof("kernel.cu"));

  source = {{"my kernel.cu", "#include \"/absent/a.h\"\n#include \"../b.h\"\nA B"},
            {{"/absent/a.h", "#define A first"}, {"../b.h", "#define B second"}}};
  std::string text = expectOutput(compile(bare(options), source, Product::Preprocessed));
  expect(StringRef(text).contains("first second"));
  source.headers.push_back({"../b.h", "other"});
  expectError(compile(bare(options), source, Product::Preprocessed), "two different files");
}

void badOptions(const Options &defaults) {
  auto compileWith = [](const Options &options) {
    return compile(options, {{"kernel.cu", smallKernel}}, Product::CodeObject);
  };
  Options options = bare(defaults);
  options.programName = "front";
  options.targets = {};
  expect(expectError(compileWith(options), "no target").text.starts_with("front: error: "));
  options.targets = {findTarget("gfx1100"), findTarget("gfx1101")};
  expectError(compileWith(options), "several targets");
  options.targets.pop_back();
  options.languageOptions = {"--no-such-option"};
  expect(expectError(compileWith(options), "--no-such-option").text.starts_with("front: error: "));
  options.languageOptions = {};
  expectError(compile(options, {{"absent.cu"}}, Product::CodeObject), "absent.cu");
  options.api = {13000};
  expectError(compileWith(options), "is not for CUDA 13.0");
}

void noLeaks(const Options &options) {
  const Job jobs[] = {hostObjectJob(options), syntaxErrorJob(options, "absent"),
                      undefinedSymbolJob(bare(options))};
  auto bytesInUseAfter = [&](int rounds) {
    while (rounds--)
      for (const Job &job : jobs)
        job.check(job.run());
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
  };
  // The first rounds fill tables that LLVM keeps. The limit allows for malloc's rounding of sizes.
  size_t before = bytesInUseAfter(3);
  expect(bytesInUseAfter(10) < before + 512);
}

} // namespace

int main(int argc, char **argv) {
  const std::map<StringRef, void (*)(const Options &)> cases = {
      {"four-threads", fourThreads},
      {"device-link", deviceLink},
      {"fatal-errors", fatalErrors},
      {"options-outlive-links", optionsOutliveLinks},
      {"without-system-headers", withoutSystemHeaders},
      {"memory-headers", memoryHeaders},
      {"bad-options", badOptions},
      {"no-leaks", noLeaks},
  };
  expect(argc == 4 && cases.contains(argv[1]));
  std::optional<Toolkit> toolkit = Toolkit::at(argv[2]);
  expect(toolkit.has_value());
  Options options = llvm::cantFail(Options::defaults(*toolkit));
  options.cacheDirectory = argv[3];

  std::string before = describeProcess();
  cases.at(argv[1])(options);
  expect(describeProcess() == before);
}
