// Just enough of PyTorch, of other libraries and of CUDA's runtime to compile the fixtures, and to run small programs without a GPU.

const TORCH = `
namespace at {
struct Device { int index; };
struct Tensor {
  void* data;
  int index;
  template <class T> T* data_ptr() const { return static_cast<T*>(data); }
  long numel() const;
  int get_device() const { return index; }
  Device device() const { return {index}; }
};
inline Device device_of(const Tensor& tensor) { return tensor.device(); }
struct DeviceGuard { explicit DeviceGuard(Device device) { cudaSetDevice(device.index); } };
namespace cuda {
using OptionalCUDAGuard = DeviceGuard;
inline cudaStream_t getCurrentCUDAStream() { return nullptr; }
}
}
`;

export const TORCH_HEADERS = {
  "ATen/ATen.h": `#pragma once\n${TORCH}`,
  "ATen/cuda/CUDAContext.h": "#include <ATen/ATen.h>\n",
  "c10/cuda/CUDAGuard.h": "#include <ATen/ATen.h>\n",
};

/** Of libraries that the fixtures use but do not hold. */
export const LIBRARY_HEADERS = {
  "imaging/colors.h": "struct Color { float channels[3]; };\nstruct Scalars { void SetArray(float*, int); };\n",
  "rmm/cuda_stream_view.hpp": "namespace rmm { struct cuda_stream_view { cudaStream_t value() const; }; }\n",
  "cublas_v2.h": `using cublasHandle_t = struct cublasContext*;
int cublasCreate(cublasHandle_t*);
int cublasSetStream(cublasHandle_t, cudaStream_t);
int cublasSscal(cublasHandle_t, int, const float*, float*, int);
`,
};

/** Work runs as late as it may: when its stream is waited for. A block of more than 1024 threads is refused. */
const RUNTIME = `
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <vector>
#define __global__
struct { unsigned x; } threadIdx, blockIdx, blockDim, gridDim;
struct CUstream_st { std::vector<std::function<void()>> work; } default_stream;
using cudaStream_t = CUstream_st*;
enum { cudaMemcpyDeviceToHost };
int current_device, launched_on, live_buffers;
auto& work_on(cudaStream_t stream) { return (stream ? stream : &default_stream)->work; }
void cudaStreamSynchronize(cudaStream_t stream) { for (auto& step : work_on(stream)) step(); work_on(stream).clear(); }
void cudaDeviceSynchronize() { cudaStreamSynchronize(nullptr); }
void cudaSetDevice(int device) { current_device = device; }
template <class T> void cudaMalloc(T** pointer, size_t bytes) { *pointer = (T*)malloc(bytes); ++live_buffers; }
void cudaFree(void* pointer) { free(pointer); --live_buffers; }
void cudaMemset(void* to, int value, size_t bytes) { memset(to, value, bytes); }
void cudaMemcpyAsync(void* to, const void* from, size_t bytes, int, cudaStream_t stream) {
  work_on(stream).push_back([=] { memcpy(to, from, bytes); });
}
template <class Kernel> auto launch(Kernel kernel, unsigned grid, unsigned block, int = 0, cudaStream_t stream = nullptr) {
  return [=](auto... arguments) {
    if (block <= 1024) work_on(stream).push_back([=, device = current_device] {
      launched_on = device; gridDim.x = grid; blockDim.x = block;
      for (blockIdx.x = 0; blockIdx.x < grid; ++blockIdx.x)
        for (threadIdx.x = 0; threadIdx.x < block; ++threadIdx.x) kernel(arguments...);
    });
  };
}
`;

/** `main.cu` of these files as plain C++. */
export function hostProgram(files) {
  const code = files["main.cu"]
    .replace(/^#include "(.*)"/gm, (_, name) => files[name])
    .replace(/^#include <(?:ATen|c10)\/.*>/gm, "")
    .replace(/(\w+)<<<(.*?)>>>/g, "launch($1, $2)");
  return RUNTIME + TORCH + code;
}
