#pragma once

#include "desktop/common/background.h"
#include "desktop/common/destination.h"
#include "desktop/run/run_focus.h"

#include <QTabWidget>

namespace cadre {

class ChangesView;
class CompareView;
class DocumentView;
class FilesView;
class LogTab;
class MessageBar;
class RunFeed;
class TeamworkView;
class Timeline;
struct ChangesSelection;

// What a run planned, said, changed and was judged to be. Only the tab in view is kept up to date.
class RunTabs : public QTabWidget
{
    Q_OBJECT

public:
    enum Tab {
        PlanTab,
        TranscriptTab,
        TeamworkTab,
        ChangesTab,
        FilesTab,
        ChecksTab,
        ReviewTab,
        TimelineTab,
        BranchesTab,
        ReportTab
    };

    explicit RunTabs(RunFeed &feed, QWidget *parent = nullptr);

    void refresh(const RunFocus &focus);
    void selectChanges(const ChangesSelection &selection);
    void clearDrafts();
    void showLastEntry(Tab tab, const QString &term);

Q_SIGNALS:
    void navigate(const cadre::Destination &destination);
    void branchWanted();
    void failed(const cadre::Error &error);
    void sessionChosen(const QString &id);
    void checkChosen(const QString &id);

private:
    void connectCommands();
    void connectOrigins();
    void showTabsThatApply();
    void refreshTranscript();
    void refreshMessageBar(const Session *session);
    void refreshChecks();

    RunFeed &m_feed;
    RunFocus m_focus;
    QString m_messageTask;
    DocumentView *m_plan;
    MessageBar *m_sendBack;
    LogTab *m_transcript;
    MessageBar *m_message;
    TeamworkView *m_teamwork;
    ChangesView *m_changes;
    FilesView *m_files;
    LogTab *m_checks;
    DocumentView *m_review;
    Timeline *m_timeline;
    CompareView *m_branches;
    DocumentView *m_report;
    Background m_originFinder;
};

} // namespace cadre
