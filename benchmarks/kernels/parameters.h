// What the kernels share with the program that checks them.
#pragma once

constexpr int tile = 16, transposeTile = 32, blockSide = 64, binCount = 256, nearestCount = 48;
constexpr unsigned long long emptySlot = ~0ULL;

struct Volume {
  int width, height, depth;
  float centre, neighbour[3];
};

// 32 weights of 4 bits, each standing for scale * (bits - 8). The low halves of the bytes come
// first.
struct Weights {
  float scale;
  int nibbles[4];
};

struct Activations {
  float scale;
  int sum, bytes[8];
};
