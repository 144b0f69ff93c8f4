#pragma once

#include "telemetry/log_source.h"

namespace splitscope {

/// A file or a pipe of records, or of the output of the classic engine or a chip tool as journalctl, syslog or a bare
/// redirect saves it.
class TextLog final : public Source {
public:
    /// `gateway` is for lines that name no host. It defaults to the file's name.
    explicit TextLog(const std::string& path, Follow follow = Follow::No, std::string gateway = {},
                     std::vector<std::string> mappingPaths = {});

    [[nodiscard]] std::string name() const override { return file_.name(); }
    [[nodiscard]] bool isLive() const override { return file_.isLive(); }
    [[nodiscard]] std::string path() const override { return file_.path(); }
    void resume(const ReadPosition& position) override {
        file_.resume(position);
        resumed_ = true;
    }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    LogSource file_;
    std::string gateway_;
    std::vector<std::string> mappingPaths_;
    bool resumed_ = false;
};

/// Whether a file's first line is a record or a journal entry. People save those as .json, as they do profiles.
[[nodiscard]] bool startsAsJsonLog(const std::string& path);

} // namespace splitscope
