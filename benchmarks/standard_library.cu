// A file whose compile time goes to the C++ library: a small text statistics tool with one kernel.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

__global__ void weigh(const unsigned *counts, float *weights, int size, float total) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < size)
    weights[index] = -log2f(counts[index] / total);
}

static void check(cudaError_t error) {
  if (error != cudaSuccess)
    throw std::runtime_error(cudaGetErrorString(error));
}

template <class T> static std::shared_ptr<T> allocate(size_t count) {
  T *memory = nullptr;
  check(cudaMallocManaged(&memory, count * sizeof(T)));
  return std::shared_ptr<T>(memory, [](T *address) { cudaFree(address); });
}

static std::string sampleText() {
  std::mt19937 generator(std::random_device{}());
  std::geometric_distribution<int> rank(0.1);
  std::ostringstream text;
  for (int word = 0; word < 1000; ++word)
    text << 'w' << std::setw(3) << std::setfill('0') << rank(generator) << ' ';
  return text.str();
}

static std::unordered_map<std::string, unsigned>
countWords(std::istream &input, const std::function<bool(const std::string &)> &isWanted) {
  std::unordered_map<std::string, unsigned> counts;
  for (std::string word; input >> word;)
    if (isWanted(word))
      ++counts[word];
  return counts;
}

int main(int argc, char **argv) try {
  auto start = std::chrono::steady_clock::now();
  std::unique_ptr<std::istream> input = std::make_unique<std::istringstream>(sampleText());
  if (argc > 1)
    input = std::make_unique<std::ifstream>(argv[1]);
  const std::set<std::string> common{"a", "of", "the"};
  auto counts = countWords(*input, [&](const std::string &word) { return !common.count(word); });

  using Entry = std::pair<std::string, unsigned>;
  std::vector<Entry> words(counts.begin(), counts.end());
  std::sort(words.begin(), words.end());
  int size = int(words.size());
  auto frequencies = allocate<unsigned>(size);
  auto weights = allocate<float>(size);
  std::transform(words.begin(), words.end(), frequencies.get(),
                 [](const Entry &entry) { return entry.second; });
  float total = std::accumulate(frequencies.get(), frequencies.get() + size, 0.0F);
  weigh<<<(size + 255) / 256, 256>>>(frequencies.get(), weights.get(), size, total);
  check(cudaDeviceSynchronize());

  std::map<int, std::vector<std::string>> byBits;
  for (int index = 0; index < size; ++index)
    byBits[int(weights.get()[index])].push_back(words[index].first);
  for (const auto &group : byBits)
    std::cout << group.first << " bits: " << group.second.size() << " words\n";
  std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  std::cout << std::fixed << elapsed.count() << " s\n";
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 1;
}
