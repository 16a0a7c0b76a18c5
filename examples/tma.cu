// nvcc -arch=sm_90a
// The tensor memory accelerator loads a 32 x 32 tile while an mbarrier counts the bytes.
// A second kernel points an existing tensor map at another matrix.
#include <cstdint>
#include <cuda.h>

extern "C" __global__ void __launch_bounds__(1024)
tma_transpose(const __grid_constant__ CUtensorMap map, float* out, unsigned pitch) {
  __shared__ alignas(128) float tile[32][32];
  __shared__ uint64_t loaded;
  uint32_t barrier = __cvta_generic_to_shared(&loaded);
  unsigned x = blockIdx.x * 32, y = blockIdx.y * 32;

  if (threadIdx.x == 0) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" :: "r"(barrier) : "memory");
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    asm volatile("mbarrier.arrive.expect_tx.release.cta.shared::cta.b64 _, [%0], %1;"
                 :: "r"(barrier), "n"(sizeof tile) : "memory");
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes "
                 "[%0], [%1, {%2, %3}], [%4];"
                 :: "r"(uint32_t(__cvta_generic_to_shared(tile))), "l"(&map), "r"(x), "r"(y), "r"(barrier) : "memory");
  }
  __syncthreads();
  asm volatile("{\n\t.reg .pred done;\nwait:\n\t"
               "mbarrier.try_wait.parity.shared::cta.b64 done, [%0], 0;\n\t@!done bra wait;\n\t}"
               :: "r"(barrier) : "memory");

  unsigned row = threadIdx.x / 32, column = threadIdx.x % 32;
  out[(x + row) * pitch + y + column] = tile[column][row];
}

extern "C" __global__ void retarget(CUtensorMap* map, float* matrix, uint32_t rows, uint64_t rowBytes) {
  uint64_t address = __cvta_generic_to_global(map);
  asm volatile("tensormap.replace.tile.global_address.global.b1024.b64 [%0], %1;" :: "l"(address), "l"(matrix) : "memory");
  asm volatile("tensormap.replace.tile.global_dim.global.b1024.b32 [%0], 1, %1;" :: "l"(address), "r"(rows) : "memory");
  asm volatile("tensormap.replace.tile.global_stride.global.b1024.b64 [%0], 0, %1;" :: "l"(address), "l"(rowBytes) : "memory");
  asm volatile("tensormap.replace.tile.swizzle_mode.global.b1024.b32 [%0], 0;" :: "l"(address) : "memory");
  asm volatile("fence.proxy.tensormap::generic.release.gpu;" ::: "memory");
}
