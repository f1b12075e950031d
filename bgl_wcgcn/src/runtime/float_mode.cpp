// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/float_mode.hpp>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

namespace bgl_wcgcn::detail {
namespace {

#if defined(__SSE__)
constexpr std::uint64_t engine_float_mode = 0x9fc0; // No traps, to nearest, denormals as zero.

std::uint64_t exchange_float_mode(std::uint64_t mode)
{
    const unsigned former = _mm_getcsr();
    _mm_setcsr(static_cast<unsigned>(mode));
    return former;
}
#elif defined(__aarch64__)
constexpr std::uint64_t engine_float_mode = 1 << 24;

std::uint64_t exchange_float_mode(std::uint64_t mode)
{
    std::uint64_t former = 0;
    asm volatile("mrs %0, fpcr; msr fpcr, %1" : "=&r"(former) : "r"(mode));
    return former;
}
#else
constexpr std::uint64_t engine_float_mode = 0;

std::uint64_t exchange_float_mode(std::uint64_t mode)
{
    return mode;
}
#endif

} // namespace

float_mode_scope::float_mode_scope() : float_mode_scope(engine_float_mode) {}

float_mode_scope::float_mode_scope(std::uint64_t mode) : former_(exchange_float_mode(mode)) {}

float_mode_scope::~float_mode_scope()
{
    exchange_float_mode(former_);
}

} // namespace bgl_wcgcn::detail
