// nvcc -arch=sm_80
// A gather that keeps its table in L2 and streams the indices and the results past it.
#include <cstdint>

extern "C" __global__ void gather(const float4* table, uint32_t hotBytes, uint32_t tableBytes,
                                  const uint32_t* indices, float4* out) {
  uint64_t keep, stream;
  asm("createpolicy.range.L2::evict_last.L2::evict_first.b64 %0, [%1], %2, %3;"
      : "=l"(keep) : "l"(table), "r"(hotBytes), "r"(tableBytes));
  asm("createpolicy.fractional.L2::evict_first.b64 %0, 1.0;" : "=l"(stream));

  uint32_t i = blockIdx.x * blockDim.x + threadIdx.x, index;
  float4 row;
  asm("ld.global.nc.L2::cache_hint.u32 %0, [%1], %2;" : "=r"(index) : "l"(indices + i), "l"(stream));
  asm("ld.global.nc.L2::cache_hint.v4.f32 {%0, %1, %2, %3}, [%4], %5;"
      : "=f"(row.x), "=f"(row.y), "=f"(row.z), "=f"(row.w) : "l"(table + index), "l"(keep));
  asm volatile("st.global.L2::cache_hint.v4.f32 [%0], {%1, %2, %3, %4}, %5;"
               :: "l"(out + i), "f"(row.x), "f"(row.y), "f"(row.z), "f"(row.w), "l"(stream) : "memory");
}
