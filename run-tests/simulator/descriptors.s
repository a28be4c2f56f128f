// Code objects that ROCr or the hardware would not take. Offsets and bits are from the AMDGPU
// Backend guide, "Kernel Descriptor" and "ELF Code Object".
// DEFINE: %{patch} = %python %S/Inputs/patch.py %t %t.bad
// DEFINE: %{refused} = not %execute %t.bad 2>&1 | FileCheck %s --check-prefix
// RUN: %assemble %s -o %t && %execute %t
.include "harness.inc"
begin lds=1236
  s_endpgm

// A reserved byte, PRIV, a size of LDS, shared VGPRs and preloaded arguments.
// RUN: %{patch} descriptor 12 1 && %{refused} RESERVED
// RUN: %{patch} descriptor 50 0x10 && %{refused} RESERVED
// RUN: %{patch} descriptor 54 1 && %{refused} RESERVED
// RUN: %{patch} descriptor 44 1 && %{refused} RESERVED
// RUN: %{patch} descriptor 58 1 && %{refused} RESERVED
// RESERVED: cannot launch test: its descriptor sets a field that must be 0

// RUN: %{patch} descriptor 52 0x20 && %{refused} SGPRS
// SGPRS: it counts more than 16 user SGPRs
// RUN: %{patch} descriptor 56 0x16 && %{refused} ENABLED
// ENABLED: it enables more user SGPRs than it counts
// RUN: %{patch} descriptor 53 0x18 && %{refused} IDS
// IDS: it asks for more than three work-item ids
// RUN: %{patch} descriptor 48 0x3f && %{refused} VGPRS
// VGPRS: it asks for more than 256 VGPRs
// RUN: %{patch} descriptor 16 4 && %{refused} ENTRY
// ENTRY: its entry is not a 256-byte boundary in the code
// RUN: %{patch} descriptor 2 1 && %{refused} LDS
// LDS: it asks for more than 64 KiB of LDS

// RUN: %{patch} header 49 3 && %{refused} XNACK
// XNACK: it sets xnack or sramecc, which gfx1100 lacks
// RUN: %assemble %s -o %t.bad -Wl,--strip-all && %{refused} STRIPPED
// STRIPPED: HSA_STATUS_ERROR_INVALID_SYMBOL_NAME
