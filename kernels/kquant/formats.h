// The block formats. A superblock holds 256 values of one row; a "run" is 16 consecutive values of it.
#pragma once

#include "vendor.h"

namespace kq {

constexpr int kSuperblock = 256;

// GGUF Q4_K: eight groups of 32, each worth d * scale * q - dmin * min, with 6-bit scales and mins and 4-bit q.
struct alignas(16) BlockQ4K {
  uint16_t d, dmin;    // IEEE half
  uint8_t scales[12];  // see UnpackSlice
  uint8_t qs[128];     // byte 32 * j + i: value 64 * j + i in the low nibble, value 64 * j + 32 + i in the high one
};

// GGUF Q6_K: sixteen runs, each worth d * scale * (q - 32), with 6-bit q. 210 bytes, so it is only 2-byte aligned.
// Value 128 * h + 32 * j + i has its low four bits in nibble j / 2 of ql[64 * h + 32 * (j % 2) + i], and its high two
// in bit pair j of qh[32 * h + i].
struct BlockQ6K {
  uint8_t ql[128];
  uint8_t qh[64];
  int8_t scales[16];
  uint16_t d;  // IEEE half
};

// Q8_K activations, each worth d * q. No file stores them, so the fields are ordered and padded for 16-byte loads.
// The size is an odd multiple of 16, which spreads consecutive blocks over the banks of shared memory.
struct alignas(16) BlockQ8K {
  int8_t qs[256];
  int16_t bsums[16];  // the sum of each run
  float d;
};

static_assert(sizeof(BlockQ4K) == 144 && sizeof(BlockQ6K) == 210 && sizeof(BlockQ8K) == 304, "block sizes");

// out[m][n] = activations[m][k] * weights[n][k], with k = 256 * superblocks. Weights are stored row by row. Quantized
// activations are stored [superblock][token], so that one superblock of a tile of tokens is contiguous.
struct Shape {
  int m, n, superblocks;
};

}  // namespace kq
