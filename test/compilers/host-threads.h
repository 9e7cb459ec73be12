// Runs a kernel on the host, one thread for each of the GPU's, so that ThreadSanitizer can judge it.
// Only barriers and fenced atomics order anything: the stand-in's own bookkeeping is relaxed.
#include <sanitizer/tsan_interface.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>

#define __global__
#define __device__
#define __shared__ static

constexpr unsigned kThreads = 64, kMostBlocks = 2;
constexpr auto kRelaxed = std::memory_order_relaxed;

struct Coordinates { unsigned x = 0, y = 0, z = 0; };
inline thread_local Coordinates threadIdx, blockIdx;
inline Coordinates blockDim{kThreads, 1, 1}, gridDim{1, 1, 1};
alignas(16) inline char dynamic_shared[4096];

/** Waits for all threads that have not exited. Threads that wait at different lines would hang a GPU. */
class Barrier {
 public:
  void expect(unsigned threads) { state_ = {0, static_cast<unsigned char>(threads), 0, 0}; }
  void leave() { update(0); }

  void wait(int line)
  {
    const unsigned short round = state_.load(kRelaxed).round;
    __tsan_release(&clocks_[round % 2]);
    update(line);
    while (state_.load(kRelaxed).round == round) usleep(100);
    __tsan_acquire(&clocks_[round % 2]);
  }

 private:
  struct alignas(8) State { unsigned char waiting, running; unsigned short round; int line; };

  /** A thread arrives at a line, or with 0, exits. */
  void update(int line)
  {
    State before = state_.load(kRelaxed), after;
    do {
      if (line && before.waiting && before.line != line) {
        fprintf(stderr, "hang: threads wait at lines %d and %d\n", before.line, line);
        _exit(1);
      }
      after = before;
      if (line) after.waiting++, after.line = line;
      else after.running--;
      if (after.waiting && after.waiting == after.running) after.waiting = 0, after.round++;
    } while (!state_.compare_exchange_weak(before, after, kRelaxed));
  }

  std::atomic<State> state_;
  char clocks_[2];
};

inline Barrier block_barriers[kMostBlocks], warp_barriers[kMostBlocks][kThreads / 32];
inline thread_local bool has_fenced;

inline void __syncthreads(int line = __builtin_LINE()) { block_barriers[blockIdx.x].wait(line); }
inline void __syncwarp(int line = __builtin_LINE()) { warp_barriers[blockIdx.x][threadIdx.x / 32].wait(line); }
inline void __threadfence() { has_fenced = true; }

/** Good only for a value that all lanes have. Like the real one, it orders no memory. */
inline float __shfl_sync(unsigned, float value, int) { return value; }

template <typename T>
T atomicAdd(T* address, T value)
{
  return has_fenced ? __atomic_fetch_add(address, value, __ATOMIC_ACQ_REL) : __atomic_fetch_add(address, value, __ATOMIC_RELAXED);
}

namespace cooperative_groups {
struct thread_block {
  unsigned thread_rank() const { return threadIdx.x; }
  void sync(int line = __builtin_LINE()) const { __syncthreads(line); }
};
inline thread_block this_thread_block() { return {}; }
}

namespace cub {
/** As in CUB, the first thread still reads the storage when the others return. */
template <typename T, int Threads>
struct BlockReduce {
  struct TempStorage { T parts[Threads]; };
  TempStorage& storage;
  explicit BlockReduce(TempStorage& given) : storage(given) {}

  T Sum(T value)
  {
    storage.parts[threadIdx.x] = value;
    __syncthreads();
    for (int i = 1; threadIdx.x == 0 && i < Threads; ++i) value += storage.parts[i];
    return value;
  }
};
}

/** The kernel gets the numbers 0 to 4 over and over, then zeros, and an `n` of 3. */
inline void launch(void (*kernel)(float*, int), unsigned blocks)
{
  std::vector<float> values(2048);
  for (int i = 0; i < 512; ++i) values[i] = i % 5;
  gridDim.x = blocks;
  for (unsigned block = 0; block < blocks; ++block) {
    block_barriers[block].expect(kThreads);
    for (Barrier& warp : warp_barriers[block]) warp.expect(32);
  }
  // No thread starts or ends before the others exist, since a new thread would inherit the past of one that has ended.
  std::atomic<bool> started{false};
  std::vector<std::thread> threads;
  for (unsigned i = 0; i < blocks * kThreads; ++i) {
    threads.emplace_back([&, i] {
      blockIdx.x = i / kThreads, threadIdx.x = i % kThreads;
      while (!started.load(kRelaxed)) usleep(100);
      kernel(values.data(), 3);
      block_barriers[blockIdx.x].leave();
      warp_barriers[blockIdx.x][threadIdx.x / 32].leave();
    });
  }
  started.store(true, kRelaxed);
  for (std::thread& thread : threads) thread.join();
}
