#pragma once

#include "desktop/common/destination.h"
#include "desktop/run/run_feed.h"
#include "desktop/run/run_focus.h"
#include "desktop/run/stages.h"

#include <QStackedWidget>

class QScrollArea;

namespace cadre {

class Banner;
class EmptyState;
class FlowPanel;
class FollowUpBar;
class Inspector;
class LoopPanel;
class RunGraph;
class RunHeader;
class RunPanes;
class RunTabs;
class Scrubber;
class WaitList;

// One run, live or at any earlier moment: what is next, the loop, the tasks, and everything that they said and changed.
class RunPage : public QStackedWidget
{
    Q_OBJECT

public:
    explicit RunPage(CompanySession &session, QWidget *parent = nullptr);

    void showRun(const QString &id, const std::optional<Moment> &moment = {});

Q_SIGNALS:
    void navigate(const cadre::Destination &destination);
    void settingsWanted(const QString &project);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *makeTop();
    void connectChoices();
    void connectReplay();

    void followRun();
    RunFocus shownFocus();
    void refresh();
    void foldGraphIfShort();
    void refreshWaits();
    void focusOn(const RunFocus &focus);
    void showTask(const QString &task);
    void showStage(LoopStage::Kind stage);
    void showStep(const QString &id);

    RunFeed m_feed;
    RunFocus m_focus;
    QString m_followed; // the session that a replay has come to
    int m_suggestedTab = -1;
    bool m_openedAtMoment = false;
    QWidget *m_content;
    EmptyState *m_unreadable;
    RunHeader *m_header;
    Banner *m_refusal;
    QString m_refused; // what it says of the last command
    Banner *m_offers;
    WaitList *m_questions;
    QScrollArea *m_questionArea;
    LoopPanel *m_loop;
    FlowPanel *m_flow;
    RunGraph *m_graph;
    RunTabs *m_tabs;
    Inspector *m_inspector;
    RunPanes *m_panes;
    Scrubber *m_scrubber;
    FollowUpBar *m_followUp;
};

} // namespace cadre
