#pragma once

#include "desktop/common/destination.h"
#include "desktop/common/widgets.h"
#include "queries/history/export_run.h"

namespace cadre {

class RunFeed;
struct NextStep;

// A run's title and figures, the button for its next step, and the other commands on it.
class RunHeader : public QWidget
{
    Q_OBJECT

public:
    explicit RunHeader(RunFeed &feed, QWidget *parent = nullptr);

    // A plan must not be approved while what is on screen is not what would run.
    void setPlanUnsaved(bool unsaved);
    // Between the title and the commands.
    void addTool(QWidget *tool);

Q_SIGNALS:
    void navigate(const cadre::Destination &destination);
    void answerWanted();
    void exportWanted(cadre::ExportFormat format);

private:
    QWidget *makeExportButton();
    void refresh();
    NextStep nextStep() const;
    QString figures() const;
    void takeNextStep();
    void askHowToLand();
    void askToCancel();
    void askToDiscard();

    RunFeed &m_feed;
    PlainLabel *m_title;
    IconLabel *m_stateIcon;
    PlainLabel *m_state;
    PlainLabel *m_figures;
    QPushButton *m_pause;
    QPushButton *m_cancel;
    QPushButton *m_discard;
    PrimaryButton *m_next;
    QBoxLayout *m_tools;
    bool m_planUnsaved = false;
};

} // namespace cadre
