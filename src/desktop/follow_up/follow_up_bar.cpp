#include "desktop/follow_up/follow_up_bar.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/format.h"
#include "desktop/common/message_bar.h"
#include "desktop/common/run_list.h"
#include "desktop/common/widgets.h"
#include "desktop/follow_up/trial_dialog.h"
#include "desktop/run/run_feed.h"
#include "desktop/run/run_focus.h"
#include "desktop/scope/terminal.h"
#include "domain/follow_up.h"
#include "domain/steering.h"
#include "git/hand_copy.h"
#include "system/editor.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>

namespace cadre {

namespace {

HandCopy handCopyIn(const RunFeed &feed)
{
    return {feed.session().paths(), feed.live().spec.project, feed.id(), currentEnvironment()};
}

QString replyDraftOf(const CompanySession &session, const QString &run)
{
    return session.paths().drafts() + u'/' + run + ".reply.json";
}

} // namespace

FollowUpBar::FollowUpBar(RunFeed &feed, QWidget *parent)
    : QWidget(parent), m_feed(feed), m_notice(new Banner), m_copyFolder(new PlainLabel({}, theme::Tone::Muted)),
      m_copy(makeCopyRow()), m_reply(new MessageBar(tr("Reply"), "reply")),
      m_try(actionButton(tr("Try it"), "tryIt", this, [this] { tryResult(); })),
      m_edit(actionButton(tr("Edit by hand"), "editByHand", this, [this] { editByHand(); })),
      m_terminal(
          actionButton(tr("Continue in terminal"), "continueInTerminal", this, [this] { continueInTerminal(); })),
      m_drafts([this](const TypedDraft &draft) {
          m_task = draft.addressee;
          m_reply->setText(draft.text);
          nameAddressee();
      })
{
    m_notice->setClosable(true);
    m_reply->layout()->setContentsMargins({});
    m_try->setIcon(theme::icon(u"play"_s));
    m_try->setToolTip(tr("Run the project's start command on the result, in the sandbox, and open it in your browser"));
    m_edit->setIcon(theme::icon(u"edit"_s));
    m_edit->setToolTip(tr("Open a copy of the result in your editor. Your changes join the run and are checked."));
    m_terminal->setIcon(theme::icon(u"terminal"_s));

    auto *row = new QHBoxLayout;
    row->addWidget(m_reply, 1);
    row->addSpacing(theme::gap);
    for (QPushButton *button : {m_try, m_edit, m_terminal})
        row->addWidget(button, 0, Qt::AlignBottom);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::gap, theme::margin, 0);
    layout->addWidget(m_notice);
    layout->addWidget(m_copy);
    layout->addLayout(row);
    connect(m_reply, &MessageBar::submitted, this, &FollowUpBar::sendReply);
    connect(m_reply, &MessageBar::textChanged, &m_drafts, [this] { m_drafts.keep({m_reply->text(), m_task}); });
    connect(&m_feed, &RunFeed::carriedOut, &m_drafts, [this](const QString &command, const QString &run) {
        if (command == u"reply")
            m_drafts.discard(replyDraftOf(m_feed.session(), run));
    });
    hide();
}

QWidget *FollowUpBar::makeCopyRow()
{
    m_copyFolder->setObjectName("copyFolder");
    m_copyFolder->setElided(Qt::ElideMiddle);
    auto *title = new PlainLabel(tr("Your copy of the result"));
    title->setWordWrap(false);
    auto *card = new Card;
    card->setTone(theme::Tone::Active);
    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(title);
    row->addWidget(m_copyFolder, 1);
    row->addWidget(actionButton(tr("Copy the path"), "copyPath", this,
                                [this] { QGuiApplication::clipboard()->setText(handCopyIn(m_feed).files()); }));
    row->addWidget(actionButton(tr("Delete it"), "dropEdits", this, [this] { askToDropEdits(); }));
    row->addWidget(actionButton(tr("Check my edits"), "joinEdits", this, [this] { joinEdits(); }));
    return card;
}

void FollowUpBar::refresh(const RunFocus &focus)
{
    const RunState &run = m_feed.live();
    if (run.spec.id != m_run)
        followRun();
    // Only its steps change a workflow's files, so there is no taking over.
    const bool bySteps = run.spec.workflow.isFromFile();
    setShown(!m_feed.isRewound()
             && (bySteps ? isFinal(run.status) && takesComments(run) : checkTakesFollowUp(run).has_value()));
    m_reply->setHeld(m_feed.awaitsAnswer());
    // A reply that is being typed keeps its addressee.
    if (m_reply->isEmpty())
        m_task = latestWorker(run, focus.chosenTask) ? focus.chosenTask : QString();
    nameAddressee();

    const Session *chosen = run.session(focus.chosenSession);
    const Session *continued = chosen && !chosen->engine.isEmpty() ? chosen : latestWorker(run, m_task);
    m_session = continued ? continued->id : QString();
    m_terminal->setVisible(continued && !bySteps);
    if (continued) {
        m_terminal->setToolTip(plainToolTip(
            tr("Resume %1's conversation in %2, in the same sandbox. What changes joins the run and is checked.")
                .arg(m_feed.session().agentName(continued->agent), continued->engine)));
    }
    const bool hasCode = run.spec.allow != Allow::ReadOnly && run.spec.project != noProject;
    m_try->setVisible(hasCode);
    m_edit->setVisible(hasCode && !bySteps);
}

// Qt would pass the keyboard on to the scrubber, where the next space starts a replay. The page holds it meanwhile.
void FollowUpBar::setShown(bool shown)
{
    if (!shown && isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    setVisible(shown);
    if (shown && window()->focusWidget() == parentWidget())
        m_reply->setFocus();
}

void FollowUpBar::nameAddressee()
{
    const RunState &run = m_feed.live();
    const Session *worker = latestWorker(run, m_task);
    const QString name = m_feed.session().agentName(worker ? worker->agent : run.spec.developer);
    if (run.spec.workflow.isFromFile())
        m_reply->setHint(tr("Send the work back: what should change?"));
    else if (run.spec.allow == Allow::ReadOnly)
        m_reply->setHint(tr("Ask %1 more, in the same conversation").arg(name));
    else
        m_reply->setHint(m_task.isEmpty() ? tr("Reply to %1: what next?").arg(name)
                                          : tr("Reply to %1, on %2: what next?").arg(name, m_task));
    constexpr int widestTask = 160;
    m_reply->setVerb(m_task.isEmpty()
                         ? tr("Reply")
                         : tr("Reply on %1").arg(fontMetrics().elidedText(m_task, Qt::ElideMiddle, widestTask)));
}

void FollowUpBar::followRun()
{
    m_run = m_feed.live().spec.id;
    m_drafts.switchTo(replyDraftOf(m_feed.session(), m_feed.id()));
    m_notice->clear();
    m_trial.clear(); // it stays open, as a window of its own
    showCopy({});
    m_worker.run([copy = handCopyIn(m_feed)] { return copy.exists() ? copy.files() : QString(); },
                 [this](const QString &folder) { showCopy(folder); });
}

void FollowUpBar::sendReply(const QString &text)
{
    if (m_feed.awaitsAnswer())
        return;
    QJsonObject arguments{{"text", text}};
    if (!m_task.isEmpty())
        arguments.insert("task", m_task);
    m_notice->clear();
    m_feed.send(u"reply"_s, arguments, [this] { Q_EMIT replied(); });
    m_reply->setHeld(m_feed.awaitsAnswer());
}

void FollowUpBar::tryResult()
{
    if (!m_trial)
        m_trial = new TrialDialog(m_feed.session(), m_feed.live(), parentWidget());
    m_trial->show();
    m_trial->activateWindow();
    m_trial->start();
}

// Without an editor of the user's naming, the desktop opens the folder.
void FollowUpBar::editByHand()
{
    m_notice->showMessage(theme::Tone::Active, tr("Making a copy of the result…"));
    m_worker.run(
        [copy = handCopyIn(m_feed), result = m_feed.live().bestRound()->head] {
            return copy.open(result).map([&] { return copy.files(); });
        },
        [this](const Result<QString> &folder) {
            if (!m_notice->report(folder))
                return;
            showCopy(*folder);
            if (userEditor().isEmpty())
                QDesktopServices::openUrl(QUrl::fromLocalFile(*folder));
            else
                runInTerminal({u"edit"_s, m_run});
        });
}

void FollowUpBar::continueInTerminal()
{
    runInTerminal({u"continue"_s, m_run, u"--session"_s, m_session});
}

void FollowUpBar::runInTerminal(const QStringList &arguments)
{
    const QStringList command =
        QStringList{siblingProgram(u"cadre"_s), u"--company"_s, m_feed.session().paths().root()} + arguments;
    m_notice->clear();
    m_worker.run([command] { return openTerminal(command); },
                 [this, command](const Result<> &opened) {
                     if (!opened)
                         offerToType(*m_notice, opened.error(), command);
                 });
}

void FollowUpBar::showCopy(const QString &folder)
{
    m_copyFolder->setText(formatPath(folder));
    m_copy->setVisible(!folder.isEmpty());
}

void FollowUpBar::joinEdits()
{
    m_notice->clear();
    m_feed.session().connection().call(
        u"edits join"_s, {{"id", m_run}}, this, [this, id = m_run](const Result<QJsonValue> &status) {
            m_feed.session().runs().reload();
            if (id == m_run && m_notice->report(status) && !(*status)["joined"].toBool())
                m_notice->showMessage(theme::Tone::Muted, tr("Your copy holds no new changes."),
                                      tr("Save the files in your editor first."));
        });
}

void FollowUpBar::askToDropEdits()
{
    confirmAction(this, tr("Delete your copy?"),
                  tr("Edits that have been checked stay in the run. Any others are lost."), tr("Delete the copy"),
                  [this] { m_feed.send(u"edits drop"_s, {}, [this] { showCopy({}); }); });
}

} // namespace cadre
