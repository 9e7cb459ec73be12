__global__ void reverse(float* values)
{
  __shared__ float tile[256];
  tile[threadIdx.x] = values[threadIdx.x];
  values[threadIdx.x] = tile[255 - threadIdx.x];
}
