// A code object for one device, and its kernels' attributes, before any context has loaded it.
#pragma once

#include "runtime/base/handles.h"
#include "runtime/module/code_object.h"

#include <climits>

namespace redscale {

class KernelAttributes {
public:
  KernelAttributes(const KernelInfo &info, unsigned cudaArch);
  /// Makes attributes that each have the value in `inherited` until they are set here.
  explicit KernelAttributes(const KernelAttributes *inherited);

  [[nodiscard]] Result<int> attribute(int which) const;
  Status setAttribute(int which, int value);
  Status parameter(size_t index, size_t &offset, size_t *size) const;

  class Setting {
  public:
    explicit Setting(int value) : own(value) {}
    explicit Setting(const Setting *inherited) : inherited(inherited) {}

    void set(int value) { own = value; }
    operator size_t() const {
      int value = own.load(std::memory_order_relaxed);
      return value == unset ? inherited->own.load(std::memory_order_relaxed) : value;
    }

  private:
    static constexpr int unset = INT_MIN;
    std::atomic<int> own{unset};
    const Setting *inherited = nullptr;
  };

  const KernelInfo &info;
  Setting dynamicSharedLimit;

private:
  const unsigned cudaArch;
  Setting carveout;
};

struct DeviceCode {
  static Found<DeviceCode> read(const void *image, std::optional<size_t> size,
                                std::string_view target);
  explicit DeviceCode(CodeObject read);

  const CodeObject object;
  std::map<std::string, KernelAttributes, std::less<>> kernels;
};

Result<std::string> readImageFile(const char *path);

} // namespace redscale
