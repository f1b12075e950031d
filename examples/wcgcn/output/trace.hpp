// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_TRACE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_TRACE_HPP

#include "session.hpp"

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>
#include <bgl_wcgcn/progress.hpp>

#include <optional>
#include <string>

namespace wcgcn {

/// A visitor that writes each epoch to --trace, if that is given.
class trace {
public:
    static option described()
    {
        return {"trace", "FILE", "write the loss of each epoch, and the autoencoder's convergence",
                file_use::written};
    }

    explicit trace(session& run)
    {
        if (run.args().has("trace"))
            table_.emplace(run.output("trace")).row({"training", "epoch", "loss", "change"});
    }

    void operator()(const bgl_wcgcn::progress& now)
    {
        if (!table_ || now.epochs == 0)
            return;
        trainings_ += now.epoch == 0 ? 1 : 0;
        table_->row({std::to_string(trainings_), std::to_string(now.epoch + 1),
                     io::fixed(now.loss, 6), io::fixed(now.change, 9)});
    }

private:
    std::optional<io::table_writer> table_;
    std::size_t trainings_ = 0;
};

} // namespace wcgcn

#endif
