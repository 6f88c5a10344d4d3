#pragma once

#include <QString>

#include <optional>

namespace cadre {

// An event of a run.
struct Moment {
    qint64 seq = 0;
    QString log;  // "control" or a session's id, where `seq` counts in that log; empty: as `cadre replay` counts
    QString term; // of a search that found the event, which then opens where it says that

    bool operator==(const Moment &) const = default;
};

// A page of the window.
struct Destination {
    // In the sidebar's order. shell/pages.cpp describes each, or the build fails.
    enum class Page {
        Home,
        Inbox,
        Board,
        Team,
        Workflows,
        Triggers,
        Memory,
        History,
        Usage,
        Engines,
        Settings,
        CompanyFiles,
        Project,
        Run
    };

    Page page = Page::Home;
    QString id;                   // a project's name, a run's or an agent's id, or what BoardPage::showItem takes
    std::optional<Moment> moment; // at which a run opens

    bool operator==(const Destination &) const = default;
};

} // namespace cadre
