// nvcc -arch=sm_80
// One warp multiplies a 16 x K matrix by a K x 8 one, both f16 and stored as 16-wide tiles along K.
#include <cstdint>

__device__ uint32_t sharedAddress(const void* p) { return __cvta_generic_to_shared(p); }

__device__ void copy16(void* shared, const void* global) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" :: "r"(sharedAddress(shared)), "l"(global) : "memory");
}

extern "C" __global__ void __launch_bounds__(32) mma_tile(const uint4* a, const uint4* b, float2* c, int tiles) {
  __shared__ uint4 tileA[32], tileB[16];
  unsigned lane = threadIdx.x;
  float d[4] = {};

#pragma unroll 1
  for (int k = 0; k < tiles; k++) {
    copy16(&tileA[lane], a + k * 32 + lane);
    if (lane < 16) copy16(&tileB[lane], b + k * 16 + lane);
    asm volatile("cp.async.wait_all;" ::: "memory");
    __syncwarp();

    uint32_t fa[4], fb[2];
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(fa[0]), "=r"(fa[1]), "=r"(fa[2]), "=r"(fa[3])
                 : "r"(sharedAddress(&tileA[lane % 16 * 2 + lane / 16])));
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];"
                 : "=r"(fb[0]), "=r"(fb[1]) : "r"(sharedAddress(&tileB[lane % 16])));
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
                 "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                 : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                 : "r"(fa[0]), "r"(fa[1]), "r"(fa[2]), "r"(fa[3]), "r"(fb[0]), "r"(fb[1]));
    __syncwarp();
  }
  c[lane] = make_float2(d[0], d[1]);
  c[lane + 32] = make_float2(d[2], d[3]);
}
