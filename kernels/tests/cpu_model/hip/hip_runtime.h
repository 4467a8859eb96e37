// A gfx1200 on the CPU: just enough of HIP's runtime and of the compiler's AMD builtins to run the kernels unchanged,
// through the AMD half of vendor.h. Each thread of a block is a fiber, and blocks run one after another.
// It checks indexing and arithmetic. It says nothing of timing, or of what AMD's compiler makes of the source.
#pragma once

#include <dlfcn.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#include <functional>

#define KQ_CPU_MODEL
#define __gfx1200__ 1
#define __GFX12__ 1
#define __host__
#define __device__
#define __global__
#define __shared__
#define __launch_bounds__(threads)

namespace model {

constexpr int kWave = 32, kMaxThreads = 1024, kLdsBytes = 64 << 10, kStackBytes = 64 << 10;
typedef int Operand __attribute__((vector_size(8)));
typedef int Sums __attribute__((vector_size(32)));

struct Barrier {
  int arrived = 0, generation = 0;
};

inline int thread, block, threads;
inline jmp_buf scheduler, fibers[kMaxThreads];  // unlike swapcontext, _longjmp makes no system call
inline Barrier block_barrier, wave_barriers[kMaxThreads / kWave];
inline Operand posted[kMaxThreads][2];
inline long progress;
alignas(16) inline char lds[kLdsBytes] asm("_ZN2kq13shared_memoryE") __attribute__((used));

__attribute__((noinline)) inline void Switch(jmp_buf from, jmp_buf to) {
  if (!_setjmp(from)) _longjmp(to, 1);
}

inline void Meet(Barrier& barrier, int count) {
  const int generation = barrier.generation;
  ++progress;
  if (++barrier.arrived == count) barrier = {0, generation + 1};
  while (barrier.generation == generation) Switch(fibers[thread], scheduler);
}

inline void MeetWave() { Meet(wave_barriers[thread / kWave], kWave); }
inline const Operand* PostedBy(int lane) { return posted[thread / kWave * kWave + lane]; }

inline const std::function<void()>* body;
inline bool done[kMaxThreads];

// A fiber lives for ever, and runs one thread of each block.
inline void Fiber() {
  for (;; done[thread] = true, ++progress) {
    Switch(fibers[thread], scheduler);
    (*body)();
  }
}

inline void StartFiber() {
  static char stacks[kMaxThreads][kStackBytes];
  ucontext_t start;
  getcontext(&start);
  start.uc_stack = {stacks[thread], 0, kStackBytes};
  makecontext(&start, Fiber, 0);
  if (!_setjmp(scheduler)) setcontext(&start);
}

inline void RunBlock(const std::function<void()>& kernel) {
  static int started = 0;
  for (thread = started; thread < threads; started = ++thread) StartFiber();
  body = &kernel;
  memset(done, false, sizeof(done));
  // A wave runs as far as it can before the next starts, so that a missing block barrier gives wrong results.
  for (int left = threads; left > 0;) {
    const long at_start = progress;
    for (int wave = 0; wave < threads; wave += kWave) {
      for (long seen = -1; seen != progress;) {
        seen = progress;
        for (thread = wave; thread < wave + kWave; ++thread) {
          if (done[thread]) continue;
          Switch(scheduler, fibers[thread]);
          left -= done[thread];
        }
      }
    }
    if (progress == at_start) fputs("a barrier that not every thread reaches\n", stderr), abort();
  }
}

inline int Byte(uint32_t word, int index, bool is_signed) {
  return is_signed ? int8_t(word >> 8 * index) : uint8_t(word >> 8 * index);
}

}  // namespace model

// V_WMMA_I32_16X16X16_IU8 in wave32, as AMD's matrix instruction calculator documents it
// (ROCm/amd_matrix_instruction_calculator 2ef9189, `-a rdna4 -i v_wmma_i32_16x16x16_iu8 -d`):
//   A[i][k]: lane 16 * (k / 8) + i, register k / 4 % 2, byte k % 4
//   B[k][j]: lane 16 * (k / 8) + j, register k / 4 % 2, byte k % 4
//   D[i][j]: lane 16 * (i / 8) + j, register i % 8
inline model::Sums __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(bool a_signed, model::Operand a, bool b_signed,
                                                                    model::Operand b, model::Sums d, bool) {
  using namespace model;
  posted[thread][0] = a, posted[thread][1] = b;
  MeetWave();
  const int lane = thread % kWave, j = lane % 16;
  for (int i = 8 * (lane / 16); i < 8 * (lane / 16) + 8; ++i) {
    for (int k = 0; k < 16; ++k) {
      d[i % 8] += Byte(PostedBy(16 * (k / 8) + i)[0][k / 4 % 2], k % 4, a_signed) *
                  Byte(PostedBy(16 * (k / 8) + j)[1][k / 4 % 2], k % 4, b_signed);
    }
  }
  MeetWave();
  return d;
}

inline int __builtin_amdgcn_ds_bpermute(int address, int value) {
  model::posted[model::thread][0][0] = value;
  model::MeetWave();
  value = model::PostedBy(address / 4 % model::kWave)[0][0];
  model::MeetWave();
  return value;
}

inline int __builtin_amdgcn_sudot4(bool a_signed, int a, bool b_signed, int b, int sum, bool) {
  for (int i = 0; i < 4; ++i) sum += model::Byte(a, i, a_signed) * model::Byte(b, i, b_signed);
  return sum;
}

inline uint32_t __builtin_amdgcn_alignbit(uint32_t high, uint32_t low, int bits) {
  return uint32_t((uint64_t(high) << 32 | low) >> bits % 32);
}

inline uint32_t __builtin_amdgcn_perm(uint32_t high, uint32_t low, uint32_t selectors) {
  uint32_t bytes = 0;
  for (int i = 0; i < 4; ++i) bytes |= uint8_t((uint64_t(high) << 32 | low) >> 8 * (selectors >> 8 * i & 7)) << 8 * i;
  return bytes;
}

inline int __builtin_amdgcn_workitem_id_x() { return model::thread; }
inline int __builtin_amdgcn_workgroup_id_x() { return model::block; }
inline int __builtin_amdgcn_workgroup_size_x() { return model::threads; }
inline int __builtin_amdgcn_readfirstlane(int value) { return __builtin_amdgcn_ds_bpermute(0, value); }
inline int __builtin_amdgcn_mbcnt_lo(uint32_t, int base) { return base + model::thread % model::kWave; }
inline int __builtin_amdgcn_mbcnt_hi(uint32_t, int base) { return base; }
inline void __builtin_amdgcn_fence(int, const char*) {}
inline void __builtin_amdgcn_s_barrier() { model::Meet(model::block_barrier, model::threads); }
inline void __builtin_amdgcn_wave_barrier() { model::MeetWave(); }

enum hipError_t { hipSuccess, hipErrorInvalidConfiguration };
enum hipMemcpyKind { hipMemcpyHostToDevice, hipMemcpyDeviceToHost };
using hipStream_t = struct ihipStream_t*;

struct hipDeviceProp_t {
  char name[32] = "CPU model of gfx1200", gcnArchName[8] = "gfx1200";
  int multiProcessorCount = 8;  // few, so that small shapes fill the chip
  size_t sharedMemPerBlock = model::kLdsBytes;
};

struct dim3 {
  int x;
  explicit dim3(int x) : x(x) {}
};

inline hipError_t launch_error;

template <typename Kernel, typename... Args>
void hipLaunchKernelGGL(Kernel kernel, dim3 grid, dim3 block, size_t shared, hipStream_t, Args... args) {
  using namespace model;
  const bool fits = grid.x > 0 && block.x <= kMaxThreads && block.x % kWave == 0 && shared <= kLdsBytes;
  launch_error = fits ? hipSuccess : hipErrorInvalidConfiguration;
  threads = block.x;
  for (model::block = 0; fits && model::block < grid.x; ++model::block) {
    memset(lds, 0xff, kLdsBytes);  // NaN, as a float
    RunBlock([&] { kernel(args...); });
    for (size_t at = shared; at < kLdsBytes; ++at) {
      if (lds[at] != char(0xff)) fputs("a write past the block's shared memory\n", stderr), abort();
    }
  }
}

template <typename Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel, int, size_t) {
  return *blocks = 1, hipSuccess;
}

inline const char* hipKernelNameRefByPtr(const void* kernel, hipStream_t) {
  Dl_info symbol;
  return dladdr(kernel, &symbol) ? symbol.dli_sname : nullptr;
}

// With KQ_MODEL_GFX1100 set, the launcher sees a chip whose matrix cores it cannot use.
inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* chip, int) {
  *chip = {};
  if (getenv("KQ_MODEL_GFX1100")) strcpy(chip->gcnArchName, "gfx1100");
  return hipSuccess;
}

inline hipError_t hipGetLastError() { return launch_error; }
inline const char* hipGetErrorString(hipError_t) { return "invalid configuration"; }
inline hipError_t hipGetDevice(int* device) { return *device = 0, hipSuccess; }
inline hipError_t hipDeviceSynchronize() { return hipSuccess; }
inline hipError_t hipMalloc(void** memory, size_t bytes) { return *memory = malloc(bytes), hipSuccess; }
inline hipError_t hipFree(void* memory) { return free(memory), hipSuccess; }
inline hipError_t hipMemset(void* memory, int value, size_t bytes) { return memset(memory, value, bytes), hipSuccess; }
inline hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind) {
  return memcpy(to, from, bytes), hipSuccess;
}
