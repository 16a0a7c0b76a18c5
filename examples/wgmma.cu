// nvcc -arch=sm_90a
// Four warps multiply a 64 x 16 matrix by a 16 x 16 one straight from shared memory.
#include <cstdint>

// Operands are stored unswizzled, as 8 x 8 core matrices: 128 bytes to the next along K, 256 along M or N.
__device__ uint64_t descriptor(const void* tile) {
  return (__cvta_generic_to_shared(tile) & 0x3ffff) >> 4 | uint64_t(128 >> 4) << 16 | uint64_t(256 >> 4) << 32;
}

extern "C" __global__ void __launch_bounds__(128) wgmma_tile(const uint4* a, const uint4* b, float4* fragments) {
  __shared__ alignas(128) uint4 tileA[128], tileB[32];
  tileA[threadIdx.x] = a[threadIdx.x];
  if (threadIdx.x < 32) tileB[threadIdx.x] = b[threadIdx.x];
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
  __syncthreads();

  float4 low, high;
  asm volatile("wgmma.fence.sync.aligned;\n\t"
               "wgmma.mma_async.sync.aligned.m64n16k16.f32.f16.f16 "
               "{%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, 0, 1, 1, 0, 0;\n\t"
               "wgmma.commit_group.sync.aligned;\n\t"
               "wgmma.wait_group.sync.aligned 0;"
               : "=f"(low.x), "=f"(low.y), "=f"(low.z), "=f"(low.w), "=f"(high.x), "=f"(high.y), "=f"(high.z), "=f"(high.w)
               : "l"(descriptor(tileA)), "l"(descriptor(tileB)) : "memory");
  fragments[threadIdx.x * 2] = low;
  fragments[threadIdx.x * 2 + 1] = high;
}
