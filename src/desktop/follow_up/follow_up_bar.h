#pragma once

#include "desktop/common/background.h"
#include "desktop/common/typed_drafts.h"

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace cadre {

class Banner;
class MessageBar;
class PlainLabel;
class RunFeed;
class TrialDialog;
struct RunFocus;

// Below a run that has ended: the reply box, and the ways to try its result or take it over.
class FollowUpBar : public QWidget
{
    Q_OBJECT

public:
    explicit FollowUpBar(RunFeed &feed, QWidget *parent = nullptr);

    // A reply or a terminal goes to the task that the user has chosen, else to the developer.
    void refresh(const RunFocus &focus);

Q_SIGNALS:
    void replied();

private:
    QWidget *makeCopyRow();
    void setShown(bool shown);
    void nameAddressee();
    void followRun();
    void sendReply(const QString &text);
    void tryResult();
    void editByHand();
    void continueInTerminal();
    void runInTerminal(const QStringList &arguments);
    void showCopy(const QString &folder);
    void joinEdits();
    void askToDropEdits();

    RunFeed &m_feed;
    QString m_run;
    QString m_task;
    QString m_session; // that a terminal continues
    Banner *m_notice;
    PlainLabel *m_copyFolder;
    QWidget *m_copy; // shown while there is one to edit
    MessageBar *m_reply;
    QPushButton *m_try;
    QPushButton *m_edit;
    QPushButton *m_terminal;
    QPointer<TrialDialog> m_trial;
    Background m_worker;
    TypedDrafts m_drafts;
};

} // namespace cadre
