// Runs each kernel of varied.cu once, and compares its results with the host's.
#include "launcher.h"
#include "parameters.h"

#include <cuda_fp16.h>

#include <complex>
#include <numeric>

namespace {

using Floats = std::vector<float>;
using Ints = std::vector<int>;
constexpr double single = 1e-4;

void saxpy(Launcher &gpu) {
  constexpr int count = 10000;
  Floats x = randoms<float>(count, -1, 1), y = randoms<float>(count, -1, 1), out = y;
  gpu.run("saxpy", 40, 256, 0, count, 2.5F, x, out);
  for (int i = 0; i < count; ++i)
    gpu.expect(out[i], 2.5 * x[i] + y[i], single);
}

void gridStrideRelu(Launcher &gpu) {
  constexpr size_t count = 20000;
  constexpr int columns = 100;
  Floats in = randoms<float>(4 * count, -1, 1), bias = randoms<float>(columns, -1, 1), out = in;
  gpu.run("gridStrideRelu", 8, 256, 0, in, bias, out, count, columns);
  for (size_t i = 0; i < in.size(); ++i)
    gpu.expect(out[i], std::max(in[i] + bias[i / 4 % columns], 0.0F));
}

void reduce(Launcher &gpu) {
  constexpr int count = 32768;
  Floats in = randoms<float>(count, 0, 1), total(1);
  gpu.run("reduce", 16, 256, 0, in, total, count);
  gpu.expect(total[0], std::accumulate(in.begin(), in.end(), 0.0), single);
}

void scan(Launcher &gpu) {
  Ints in = randoms<int>(4096, 0, 100), out(in.size());
  gpu.run("scan", 16, 256, 0, in, out);
  for (int i = 0, sum = 0; i < 4096; ++i) {
    sum = i % 256 ? sum + in[i] : in[i];
    gpu.expect(out[i], sum);
  }
}

void transpose(Launcher &gpu) {
  constexpr int width = 128, height = 96, count = width * height;
  Floats in = randoms<float>(count, -1, 1), out(count);
  gpu.run("transpose", {width / transposeTile, height / transposeTile}, {transposeTile, 8}, 0, in,
          out, width, height);
  for (int i = 0; i < count; ++i)
    gpu.expect(out[i % width * height + i / width], in[i]);
}

void tiledProduct(Launcher &gpu) {
  constexpr int size = 128, count = size * size;
  Floats a = randoms<float>(count, -1, 1), b = randoms<float>(count, -1, 1), c(count);
  gpu.run("tiledProduct", {size / tile, size / tile}, {tile, tile}, 0, a, b, c, size);
  for (int i = 0; i < count; ++i) {
    double sum = 0;
    for (int k = 0; k < size; ++k)
      sum += a[i / size * size + k] * b[k * size + i % size];
    gpu.expect(c[i], sum, single);
  }
}

void stencil(Launcher &gpu) {
  constexpr Volume volume{60, 30, 16, 0.4F, {0.05F, 0.1F, 0.15F}};
  constexpr int sizes[] = {volume.width, volume.height, volume.depth};
  constexpr int count = sizes[0] * sizes[1] * sizes[2];
  Floats in = randoms<float>(count, -1, 1), out(count);
  gpu.run("stencil", {2, 4}, {32, 8}, 0, volume, in, out);
  for (int i = 0; i < count; ++i) {
    double sum = volume.centre * in[i];
    for (int axis = 0, step = 1; axis < 3; step *= sizes[axis++]) {
      int place = i / step % sizes[axis];
      sum += volume.neighbour[axis] *
             (in[place > 0 ? i - step : i] + in[place + 1 < sizes[axis] ? i + step : i]);
    }
    gpu.expect(out[i], sum, single);
  }
}

void histogram(Launcher &gpu) {
  constexpr int count = 32768;
  auto in = randoms<unsigned char>(count, 0, 250);
  Ints bins(binCount), largest(1);
  gpu.run("histogram", 8, binCount, 0, in, count, bins, largest);
  for (int bin = 0; bin < binCount; ++bin)
    gpu.expect(bins[bin], double(std::ranges::count(in, bin)));
  gpu.expect(largest[0], std::ranges::max(in));
}

void scatterAdd(Launcher &gpu) {
  constexpr int tokens = 64, columns = 512, count = tokens * columns, tableSize = 20 * columns;
  Floats gradients = randoms<float>(count, -1, 1), table(tableSize), expected(tableSize);
  Ints rows = randoms<int>(tokens, 0, 20);
  gpu.run("scatterAdd", tokens, 128, 0, gradients, rows, table, columns);
  for (int i = 0; i < count; ++i)
    expected[rows[i / columns] * columns + i % columns] += gradients[i];
  for (int i = 0; i < tableSize; ++i)
    gpu.expect(table[i], expected[i], single);
}

void softmax(Launcher &gpu) {
  constexpr int rows = 32, columns = 250, count = rows * columns;
  Floats in = randoms<float>(count, -4, 4), out(count);
  gpu.run("softmax", rows / 4, {32, 4}, 0, in, out, columns);
  for (int first = 0; first < count; first += columns) {
    double sum = 0;
    for (int i = first; i < first + columns; ++i)
      sum += std::exp(in[i]);
    for (int i = first; i < first + columns; ++i)
      gpu.expect(out[i] * sum / std::exp(in[i]), 1, single);
  }
}

void layerNorm(Launcher &gpu) {
  constexpr int rows = 16, columns = 1024, count = rows * columns;
  Floats in = randoms<float>(count, -1, 2), gain = randoms<float>(columns, 0, 2), out(count);
  gpu.run("layerNorm", rows, 256, columns * sizeof(float), in, gain, out, columns);
  for (int first = 0; first < count; first += columns) {
    double mean = std::accumulate(&in[first], &in[first] + columns, 0.0) / columns, variance = 0;
    for (int i = first; i < first + columns; ++i)
      variance += (in[i] - mean) * (in[i] - mean) / columns;
    for (int i = first; i < first + columns; ++i)
      gpu.expect(out[i], (in[i] - mean) / std::sqrt(variance + 1e-5) * gain[i - first], single);
  }
}

void halfMomentum(Launcher &gpu) {
  constexpr int count = 16384;
  auto weights = randoms<__half>(count, -1, 1), velocity = randoms<__half>(count, -1, 1),
       gradients = randoms<__half>(count, -1, 1), newWeights = weights, newVelocity = velocity;
  gpu.run("halfMomentum", 8, 256, 0, newWeights, newVelocity, gradients, 0.25F, 0.875F, count / 2);
  for (int i = 0; i < count; ++i) {
    double step = 0.875 * float(velocity[i]) + float(gradients[i]);
    gpu.expect(float(newVelocity[i]), step, 1e-3);
    gpu.expect(float(newWeights[i]), float(weights[i]) - 0.25 * step, 1e-3);
  }
}

void quantisedDot(Launcher &gpu) {
  constexpr int rows = 32, blocks = 128, count = rows * blocks;
  auto byteOf = [](const int *words, int index) {
    return int8_t(words[index / 4] >> index % 4 * 8);
  };
  std::vector<Weights> matrix(count);
  std::vector<Activations> vector(blocks);
  for (Weights &weights : matrix) {
    weights.scale = randoms<float>(1, 0, 0.1)[0];
    std::ranges::generate(weights.nibbles, randomWord);
  }
  for (Activations &activations : vector) {
    activations.scale = randoms<float>(1, 0, 0.01)[0];
    std::ranges::generate(activations.bytes, randomWord);
    for (int i = 0; i < 32; ++i)
      activations.sum += byteOf(activations.bytes, i);
  }
  Floats out(rows);
  gpu.run("quantisedDot", rows, 32, 0, matrix, vector, out, blocks);
  for (int row = 0; row < rows; ++row) {
    double sum = 0;
    for (int block = 0; block < blocks; ++block) {
      const Weights &weights = matrix[row * blocks + block];
      for (int i = 0; i < 32; ++i)
        sum += double(weights.scale) * ((byteOf(weights.nibbles, i % 16) >> i / 16 * 4 & 15) - 8) *
               vector[block].scale * byteOf(vector[block].bytes, i);
    }
    gpu.expect(out[row], sum, single);
  }
}

void blackScholes(Launcher &gpu) {
  constexpr int count = 2048;
  constexpr double rate = 0.02, volatility = 0.3;
  auto price = randoms<double>(count, 5, 30), strike = randoms<double>(count, 1, 100),
       years = randoms<double>(count, 0.25, 10), call = price;
  gpu.run("blackScholes", 16, 128, 0, price, strike, years, call, rate, volatility);
  auto normal = [](double x) { return (1 + std::erf(x / std::sqrt(2))) / 2; };
  for (int i = 0; i < count; ++i) {
    double discounted = strike[i] * std::exp(-rate * years[i]);
    double spread = volatility * std::sqrt(years[i]), d = std::log(price[i] / discounted) / spread;
    gpu.expect(call[i], price[i] * normal(d + spread / 2) - discounted * normal(d - spread / 2),
               1e-12);
  }
}

void spiral(Launcher &gpu) {
  Floats in = randoms<float>(4096, -2, 2), out = in;
  gpu.run("spiral", 16, 128, 0, in, out, 1.5F);
  for (size_t i = 0; i < in.size(); i += 2) {
    std::complex<double> point(in[i], in[i + 1]);
    point = std::polar(std::tanh(std::pow(abs(point), 1.5)), arg(point) + std::log1p(abs(point)));
    gpu.expect(out[i], point.real(), single);
    gpu.expect(out[i + 1], point.imag(), single);
  }
}

void nBody(Launcher &gpu) {
  constexpr size_t count = 512;
  Floats bodies = randoms<float>(4 * count, 0, 1), out(3 * count);
  gpu.run("nBody", count / 128, 128, 128 * sizeof(float4), bodies, out, int(count), 0.25F);
  for (size_t i = 0; i < out.size(); ++i) {
    const float *own = &bodies[i / 3 * 4];
    double pull = 0;
    for (size_t j = 0; j < count; ++j) {
      const float *other = &bodies[4 * j];
      double distance = std::hypot(other[0] - own[0], other[1] - own[1], other[2] - own[2]);
      pull += (other[i % 3] - own[i % 3]) * other[3] / std::pow(distance * distance + 0.25, 1.5);
    }
    gpu.expect(out[i], pull, 10 * single);
  }
}

void bitonicSort(Launcher &gpu) {
  auto keys = randoms<unsigned>(2048, 0, 4e9), out = keys;
  gpu.run("bitonicSort", 4, 512, 512 * sizeof(unsigned), out);
  for (auto first = keys.begin(); first != keys.end(); first += 512)
    std::sort(first, first + 512);
  for (size_t i = 0; i < keys.size(); ++i)
    gpu.expect(out[i], keys[i]);
}

void sparseProduct(Launcher &gpu) {
  constexpr int rows = 2000;
  Ints starts{0};
  for (int length : randoms<int>(rows, 0, 20))
    starts.push_back(starts.back() + length);
  Ints columns = randoms<int>(starts.back(), 0, rows);
  Floats values = randoms<float>(starts.back(), -1, 1), x = randoms<float>(rows, -1, 1), y = x;
  gpu.run("sparseProduct", 16, 128, 0, rows, starts, columns, values, x, y);
  for (int row = 0; row < rows; ++row) {
    double sum = 0;
    for (int i = starts[row]; i < starts[row + 1]; ++i)
      sum += values[i] * x[columns[i]];
    gpu.expect(y[row], sum, single);
  }
}

void hashInsert(Launcher &gpu) {
  constexpr unsigned capacity = 8191;
  std::vector<unsigned long long> keys = randoms<unsigned long long>(4096, 0, 20000),
                                  slots(capacity, emptySlot);
  gpu.run("hashInsert", 16, 256, 0, keys, slots, capacity);
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  keys.resize(capacity, emptySlot);
  std::ranges::sort(slots);
  for (unsigned i = 0; i < capacity; ++i)
    gpu.expect(double(slots[i]), double(keys[i]));
}

void nearest(Launcher &gpu) {
  constexpr size_t count = 128;
  Floats points = randoms<float>(2 * count, 0, 1);
  Ints neighbours(count * nearestCount), order(count);
  gpu.run("nearest", 2, 64, 0, points, int(count), neighbours);
  for (size_t own = 0; own < count; ++own) {
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t other) {
      return std::abs(points[2 * other] - points[2 * own]) +
             std::abs(points[2 * other + 1] - points[2 * own + 1]);
    });
    for (int place = 0; place < nearestCount; ++place)
      gpu.expect(neighbours[own * nearestCount + place], order[place]);
  }
}

} // namespace

int main(int argc, char **argv) {
  if (argc != 2) {
    std::fputs("usage: check_varied CODE-OBJECT\n", stderr);
    return 2;
  }
  Launcher gpu(argv[1]);
  for (auto check : {saxpy,        gridStrideRelu, reduce,        scan,         transpose,
                     tiledProduct, stencil,        histogram,     scatterAdd,   softmax,
                     layerNorm,    halfMomentum,   quantisedDot,  blackScholes, spiral,
                     nBody,        bitonicSort,    sparseProduct, hashInsert,   nearest})
    check(gpu);
}
