import { demangle_any } from "gecko-profiler-demangle";
import { expect, test } from "vitest";
import { demangleText } from "./names.ts";

const SCAN = "_ZN3cub17CUB_300001_SM_8006detail4scan20DeviceScanInitKernelINS0_13ScanTileStateIyLb1EEEEEvT_i";

test.each([
  ["_Z3fooPf", "foo(float*)"],
  ["_Z3fooPf_param_0", "foo(float*)::param_0"],
  ["ld.param.u64 %rd1, [_Z3fooPf_param_12+8];", "ld.param.u64 %rd1, [foo(float*)::param_12+8];"],
  ["`_Z1fv` calls `_Z1gi`.", "`f()` calls `g(int)`."],
  ["_ZZ3fooPfE4tile", "foo(float*)::tile"],
  ["_Z5saxpyifPKfPf_param_2", "saxpy(…)::param_2"],
  ["$str$_Z1fv", "$str$f()"],
  ["saxpy_param_0 my_Z1fv %_Z1fv _Zebra _Z9cut _Z1fi…", "saxpy_param_0 my_Z1fv %_Z1fv _Zebra _Z9cut _Z1fi…"],
  [`${SCAN}_param_1`, "DeviceScanInitKernel<…>(…)::param_1"],
  ["_ZNK6thrust16device_referenceIN6thrust6detail9null_typeEEltEi", "thrust::device_reference<…>::operator<(…)"],
])("brief: %s", (text, expected) => {
  expect(demangleText(text, demangle_any, "brief")).toBe(expected);
});

test("the full name keeps everything", () => {
  expect(demangleText(SCAN, demangle_any)).toMatch(/^cub::.*::DeviceScanInitKernel<.*ScanTileState<.*, int\)$/);
});
