// nvcc -arch=sm_100a
// One thread starts a 128 x 16 x 16 multiply into tensor memory; each warp then finds its largest result in column 0.
#include <cstdint>

__device__ uint32_t sharedAddress(const void* p) { return __cvta_generic_to_shared(p); }

// Unswizzled 8 x 8 core matrices: 128 bytes to the next along K, 256 along M or N. Bit 46 is fixed.
__device__ uint64_t descriptor(const void* tile) {
  return (sharedAddress(tile) & 0x3ffff) >> 4 | uint64_t(128 >> 4) << 16 | uint64_t(256 >> 4) << 32 | 1ull << 46;
}

extern "C" __global__ void __launch_bounds__(128) tcgen05_tile(const uint4* a, const uint4* b, float* largest) {
  constexpr uint32_t f32Result = 1 << 4, n16 = 16 >> 3 << 17, m128 = 128 >> 4 << 24;
  __shared__ alignas(128) uint4 tileA[256], tileB[32];
  __shared__ uint64_t finished;
  __shared__ uint32_t tensorMemory;
  uint32_t barrier = sharedAddress(&finished), warp = threadIdx.x / 32;

  tileA[threadIdx.x] = a[threadIdx.x];
  tileA[threadIdx.x + 128] = a[threadIdx.x + 128];
  if (warp == 0) {
    tileB[threadIdx.x] = b[threadIdx.x];
    asm volatile("tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%0], 32;\n\t"
                 "tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;"
                 :: "r"(sharedAddress(&tensorMemory)) : "memory");
  }
  if (threadIdx.x == 0) asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" :: "r"(barrier) : "memory");
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
  __syncthreads();

  uint32_t result = tensorMemory;
  if (threadIdx.x == 0) {
    asm volatile("tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %2, %3, 0;\n\t"
                 "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [%4];"
                 :: "r"(result), "l"(descriptor(tileA)), "l"(descriptor(tileB)), "r"(f32Result | n16 | m128), "r"(barrier)
                 : "memory");
  }
  asm volatile("{\n\t.reg .pred done;\nwait:\n\t"
               "mbarrier.try_wait.parity.shared::cta.b64 done, [%0], 0;\n\t@!done bra wait;\n\t}\n\t"
               "tcgen05.fence::after_thread_sync;"
               :: "r"(barrier) : "memory");

  float value;
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x1.b32 {%0}, [%1];\n\ttcgen05.wait::ld.sync.aligned;"
               : "=f"(value) : "r"(result + (warp * 32 << 16)) : "memory");
  asm volatile("redux.sync.max.abs.NaN.f32 %0, %0, 0xffffffff;" : "+f"(value));
  if (threadIdx.x % 32 == 0) largest[warp] = value;

  __syncthreads();
  if (warp == 0) asm volatile("tcgen05.dealloc.cta_group::1.sync.aligned.b32 %0, 32;" :: "r"(result) : "memory");
}
