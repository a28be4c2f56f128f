#pragma once

#include <vector>

/// Replaces each sample by the mean of itself and its two neighbours, on the GPU. Samples beyond
/// the ends count as 0. Throws std::runtime_error if a CUDA call fails.
std::vector<float> blur(const std::vector<float> &samples);
