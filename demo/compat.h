#pragma once

#ifdef __CUDACC_RTC__
#include <cuda/std/cmath>
#define WAVE_FN __device__
namespace std {
WAVE_FN inline double exp(double x) { return cuda::std::exp(x); }
}
#else
#include <cmath>
#define WAVE_FN
#endif

namespace wave {
WAVE_FN inline double decay(double t) { return std::exp(-t); }
}
