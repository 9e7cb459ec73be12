struct closest_row {
  const float* distance;

  __noinline__ __device__ int operator()(int a, int b) const { return distance[b] < distance[a] ? b : a; }
};
