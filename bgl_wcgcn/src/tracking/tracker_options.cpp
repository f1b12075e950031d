// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/tracker_options.hpp>

#include <cmath>

namespace bgl_wcgcn {

void validate(const tracker_options& options)
{
    using detail::require;
    const double memory = options.memory.value_or(0);
    const double power = options.weight_power.value_or(0);
    require(memory >= 0 && memory < 1, "memory", memory, "at least 0 and below 1");
    require(!options.memory || options.fusion == fusion::fading, "memory", memory,
            "left out under second-order fusion");
    require(power >= 0 && power <= 1, "weight_power", power, "from 0 to 1");
    require(options.warm_epochs > 0, "warm_epochs", 0, "at least 1");
    const double resolution = options.resolution.value_or(1);
    require(resolution > 0 && std::isfinite(resolution), "resolution", resolution,
            "positive and finite");
    validate(options.partition);
}

} // namespace bgl_wcgcn
