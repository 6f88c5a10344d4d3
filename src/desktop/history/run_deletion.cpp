#include "desktop/history/run_deletion.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/run_list.h"

namespace cadre {

RunDeletion::RunDeletion(CompanySession &session) : m_session(session)
{
    setObjectName("deletion");
    setClosable(true);
}

void RunDeletion::start(const QStringList &ids, bool force)
{
    m_batch = Batch{.ids = ids, .force = force};
    Q_EMIT busyChanged();
    deleteNext();
}

void RunDeletion::deleteNext()
{
    if (m_batch->stopped || m_batch->begun == m_batch->ids.size()) {
        conclude();
        return;
    }
    const QString id = m_batch->ids.at(m_batch->begun++);
    showProgress();
    m_session.connection().call(u"delete"_s, {{"id", id}, {"force", m_batch->force}}, this,
                                [this, id](const Result<QJsonValue> &deleted) {
                                    if (deleted)
                                        ++m_batch->deleted;
                                    else if (deleted.error().kind == ErrorKind::Unlanded)
                                        m_batch->unlanded << id;
                                    else
                                        m_batch->problems << deleted.error().text();
                                    deleteNext();
                                });
}

void RunDeletion::showProgress()
{
    showMessage(theme::Tone::Active, tr("Deleting %L1 of %L2…").arg(m_batch->begun).arg(m_batch->ids.size()));
    if (!m_batch->stopped && m_batch->begun < m_batch->ids.size()) {
        offer(tr("Stop"), [this] {
            m_batch->stopped = true;
            showProgress();
        });
    }
}

// Only the orchestrator can tell whether work has reached the repository, so a loss is asked about once it has refused.
void RunDeletion::conclude()
{
    constexpr qsizetype mostProblems = 3;
    const Batch batch = *std::exchange(m_batch, std::nullopt);
    m_session.runs().reload();
    Q_EMIT busyChanged();
    const QString tally = tr("Deleted: %L1. Kept: %L2.").arg(batch.deleted).arg(batch.ids.size() - batch.deleted);
    if (!batch.problems.isEmpty())
        showError({tally, batch.problems.mid(0, mostProblems).join(u'\n')});
    else if (batch.deleted < batch.ids.size())
        showMessage(theme::Tone::Muted, tally);
    else
        clear();
    if (!batch.stopped && !batch.unlanded.isEmpty()) {
        confirmAction(parentWidget(), tr("Delete all the same?"), tr("Work that has not landed will be lost."),
                      tr("Delete"), [this, ids = batch.unlanded] { start(ids, true); });
    }
}

} // namespace cadre
