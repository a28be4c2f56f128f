/* The channel format of a C++ type, or of a named format. */
#ifndef __CHANNEL_DESCRIPTOR_H__
#define __CHANNEL_DESCRIPTOR_H__

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C++" {

inline cudaChannelFormatDesc __redscale_channels(int __count, int __bits,
                                                 cudaChannelFormatKind __kind) {
  return {__bits, __count > 1 ? __bits : 0, __count > 2 ? __bits : 0, __count > 3 ? __bits : 0,
          __kind};
}

template <class __T> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return __redscale_channels(0, 0, cudaChannelFormatKindNone);
}
template <cudaChannelFormatKind __Kind> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return __redscale_channels(0, 0, cudaChannelFormatKindNone);
}

#define __REDSCALE_CHANNELS(key, count, bits, kind)                                                \
  template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<key>() {                          \
    return __redscale_channels(count, bits, cudaChannelFormatKind##kind);                          \
  }
#define __REDSCALE_VECTORS(scalar, vector, kind)                                                   \
  __REDSCALE_CHANNELS(scalar, 1, 8 * sizeof(scalar), kind)                                         \
  __REDSCALE_CHANNELS(vector##1, 1, 8 * sizeof(scalar), kind)                                      \
  __REDSCALE_CHANNELS(vector##2, 2, 8 * sizeof(scalar), kind)                                      \
  __REDSCALE_CHANNELS(vector##4, 4, 8 * sizeof(scalar), kind)
#define __REDSCALE_FORMAT(kind, count, bits)                                                       \
  __REDSCALE_CHANNELS(cudaChannelFormatKind##kind, count, bits, kind)
#define __REDSCALE_NORMALIZED(sign, bits)                                                          \
  __REDSCALE_FORMAT(sign##Normalized##bits##X1, 1, bits)                                           \
  __REDSCALE_FORMAT(sign##Normalized##bits##X2, 2, bits)                                           \
  __REDSCALE_FORMAT(sign##Normalized##bits##X4, 4, bits)

#ifdef __CHAR_UNSIGNED__
__REDSCALE_CHANNELS(char, 1, 8, Unsigned)
#else
__REDSCALE_CHANNELS(char, 1, 8, Signed)
#endif
__REDSCALE_VECTORS(signed char, char, Signed)
__REDSCALE_VECTORS(unsigned char, uchar, Unsigned)
__REDSCALE_VECTORS(short, short, Signed)
__REDSCALE_VECTORS(unsigned short, ushort, Unsigned)
__REDSCALE_VECTORS(int, int, Signed)
__REDSCALE_VECTORS(unsigned int, uint, Unsigned)
__REDSCALE_VECTORS(float, float, Float)

__REDSCALE_NORMALIZED(Signed, 8)
__REDSCALE_NORMALIZED(Signed, 16)
__REDSCALE_NORMALIZED(Unsigned, 8)
__REDSCALE_NORMALIZED(Unsigned, 16)
__REDSCALE_FORMAT(NV12, 3, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed1, 4, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed1SRGB, 4, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed2, 4, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed2SRGB, 4, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed3, 4, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed3SRGB, 4, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed4, 1, 8)
__REDSCALE_FORMAT(SignedBlockCompressed4, 1, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed5, 2, 8)
__REDSCALE_FORMAT(SignedBlockCompressed5, 2, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed6H, 3, 16)
__REDSCALE_FORMAT(SignedBlockCompressed6H, 3, 16)
__REDSCALE_FORMAT(UnsignedBlockCompressed7, 4, 8)
__REDSCALE_FORMAT(UnsignedBlockCompressed7SRGB, 4, 8)

#undef __REDSCALE_NORMALIZED
#undef __REDSCALE_FORMAT
#undef __REDSCALE_VECTORS
#undef __REDSCALE_CHANNELS

#if REDSCALE_CUDA_API >= 12080
template <>
inline cudaChannelFormatDesc
cudaCreateChannelDesc<cudaChannelFormatKindUnsignedNormalized1010102>() {
  return {10, 10, 10, 2, cudaChannelFormatKindUnsignedNormalized1010102};
}
#endif

inline cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return __redscale_channels(1, 16, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return cudaCreateChannelDescHalf(); }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return __redscale_channels(2, 16, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return __redscale_channels(4, 16, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescNV12() {
  return cudaCreateChannelDesc<cudaChannelFormatKindNV12>();
}
}
#endif

#endif
