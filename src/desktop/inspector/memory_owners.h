#pragma once

#include "desktop/common/background.h"
#include "desktop/common/file_watch.h"
#include "memory/memory.h"

#include <QListWidget>

namespace cadre {

class CompanySession;

// The Memory page's list: the profile, the daily log, the projects and the agents, with how many memories each has.
class MemoryOwners : public QListWidget
{
    Q_OBJECT

public:
    // No agent's id holds a colon.
    static constexpr auto activityRow = "user:activity"_L1;

    explicit MemoryOwners(CompanySession &session);

    // An agent's id, or project:NAME. Until one is chosen, it takes the first that has memories whenever it is shown.
    void choose(const QString &id);
    QString chosen() const { return m_chosen; } // empty until it has counted
    static Owner ownerOf(const QString &id);

Q_SIGNALS:
    void chosenChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Count {
        std::pair<qint64, qint64> stamp; // the file's size and time
        qsizetype memories = 0;
    };
    using Counts = QHash<QString, Count>;

    void listOwners();
    void addRow(const QString &id, const QString &text, const QIcon &icon = {});
    void setChosen(const QString &id);
    void recount();
    void showCounts();

    CompanySession &m_session;
    QString m_chosen;
    bool m_userHasChosen = false;
    Counts m_counts;
    FileWatch m_watch;
    Background m_counter;
};

} // namespace cadre
