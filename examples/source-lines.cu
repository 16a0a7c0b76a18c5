// nvcc -arch=sm_80 -lineinfo
// Scales each row to a root mean square of one, twice: with care, and with four common slips.
__device__ __forceinline__ float warpSum(float value) {
  for (int step = 16; step > 0; step /= 2) value += __shfl_xor_sync(0xffffffff, value, step);
  return value;
}

__device__ __forceinline__ float squared(float4 v) {
  return v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w;
}

__global__ void __launch_bounds__(32) normalize(float4* rows) {
  float4* own = rows + blockIdx.x * 32 + threadIdx.x;
  float4 v = *own;
  float scale = rsqrtf(warpSum(squared(v)) / 128);
  *own = make_float4(v.x * scale, v.y * scale, v.z * scale, v.w * scale);
}

__global__ void normalizeSlowly(float* rows, int width) {
  int count = width / blockDim.x;
  float* own = rows + blockIdx.x * width + threadIdx.x * count;
  float v[16], sum = 0;
#pragma unroll 1
  for (int i = 0; i < count; i++) v[i] = own[i], sum += v[i] * v[i];
  float scale = 1.0 / sqrt(warpSum(sum) / width + 1e-6);
#pragma unroll 1
  for (int i = 0; i < count; i++) own[i] = v[i] * scale;
}
