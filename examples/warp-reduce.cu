// nvcc -arch=sm_80
// Sum, maximum and bitwise union of an array: one redux.sync per warp, one atomic per block.
struct Totals {
  int sum;
  int largest;
  unsigned bits;
};

extern "C" __global__ void warp_reduce(const int* __restrict__ values, Totals* totals) {
  constexpr unsigned everyLane = 0xffffffff;
  __shared__ int warpSums[32];
  unsigned lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  int value = values[blockIdx.x * blockDim.x + threadIdx.x];

  int sum = __reduce_add_sync(everyLane, value);
  int largest = __reduce_max_sync(everyLane, value);
  unsigned bits = __reduce_or_sync(everyLane, value);
  if (lane == 0) {
    warpSums[warp] = sum;
    atomicMax(&totals->largest, largest);
    atomicOr(&totals->bits, bits);
  }
  __syncthreads();

  if (warp != 0) return;
  sum = __reduce_add_sync(everyLane, lane < blockDim.x / 32 ? warpSums[lane] : 0);
  if (lane == 0) atomicAdd(&totals->sum, sum);
}
