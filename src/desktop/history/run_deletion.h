#pragma once

#include "desktop/common/widgets.h"

namespace cadre {

class CompanySession;

// Deletes runs one after another, so that the user can stop between two, and says how that went.
class RunDeletion : public Banner
{
    Q_OBJECT

public:
    explicit RunDeletion(CompanySession &session);

    // Not while it is busy.
    void start(const QStringList &ids, bool force = false);
    bool isBusy() const { return m_batch.has_value(); }

Q_SIGNALS:
    void busyChanged();

private:
    struct Batch {
        QStringList ids;
        bool force = false;
        bool stopped = false;
        qsizetype begun = 0;
        qsizetype deleted = 0;
        QStringList unlanded;
        QStringList problems;
    };

    void deleteNext();
    void showProgress();
    void conclude();

    CompanySession &m_session;
    std::optional<Batch> m_batch;
};

} // namespace cadre
