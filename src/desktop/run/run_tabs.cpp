#include "desktop/run/run_tabs.h"

#include "desktop/changes/changes_view.h"
#include "desktop/common/company_session.h"
#include "desktop/common/format.h"
#include "desktop/common/message_bar.h"
#include "desktop/compare/compare_view.h"
#include "desktop/graph/timeline.h"
#include "desktop/inspector/tight_tabs.h"
#include "desktop/replay/files_view.h"
#include "desktop/replay/line_origin.h"
#include "desktop/run/captions.h"
#include "desktop/run/documents.h"
#include "desktop/run/log_tab.h"
#include "desktop/run/run_feed.h"
#include "desktop/run/stages.h"
#include "desktop/run/teamwork_view.h"
#include "domain/base_check.h"
#include "domain/follow_up.h"
#include "domain/modes.h"
#include "domain/status.h"
#include "domain/steering.h"

#include <QBoxLayout>

namespace cadre {

using theme::Tone;

namespace {

QWidget *aboveBar(QWidget *content, MessageBar *bar)
{
    auto *both = new QWidget;
    auto *layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(content, 1);
    layout->addWidget(bar);
    return both;
}

} // namespace

RunTabs::RunTabs(RunFeed &feed, QWidget *parent)
    : QTabWidget(parent), m_feed(feed), m_plan(new DocumentView("plan")),
      m_sendBack(new MessageBar(tr("Send back"), "planComment")), m_transcript(new LogTab("transcript")),
      m_message(new MessageBar(tr("Send"), "message")), m_teamwork(new TeamworkView(feed)), m_changes(new ChangesView),
      m_files(new FilesView(feed.session().paths())), m_checks(new LogTab("checkOutput")),
      m_review(new DocumentView("review")), m_timeline(new Timeline), m_branches(new CompareView(feed.session())),
      m_report(new DocumentView("report"))
{
    setTabBar(tightTabs("runTabs", {}));
    setDocumentMode(true);
    m_plan->setAccessibleName(tr("Plan"));
    m_sendBack->setHint(tr("Not right? Say what the plan should do differently"));
    addTab(aboveBar(m_plan, m_sendBack), tr("Plan"));
    addTab(aboveBar(m_transcript, m_message), tr("Transcript"));
    addTab(m_teamwork, tr("Teamwork"));
    addTab(m_changes, tr("Changes"));
    addTab(m_files, tr("Files"));
    addTab(m_checks, tr("Checks"));
    addTab(m_review, tr("Review"));
    addTab(m_timeline, tr("Timeline"));
    addTab(m_branches, tr("Branches"));
    addTab(m_report, tr("Report"));

    connect(this, &QTabWidget::currentChanged, this, [this] { refresh(m_focus); });
    connect(m_transcript, &LogTab::chosen, this, &RunTabs::sessionChosen);
    connect(m_checks, &LogTab::chosen, this, &RunTabs::checkChosen);
    connect(m_timeline, &Timeline::sessionSelected, this, [this](const QString &id) {
        Q_EMIT sessionChosen(id);
        setCurrentIndex(TranscriptTab);
    });
    connect(m_timeline, &Timeline::checkSelected, this, [this](const QString &id) {
        Q_EMIT checkChosen(id);
        setCurrentIndex(ChecksTab);
    });
    connect(m_teamwork, &TeamworkView::navigate, this, &RunTabs::navigate);
    connect(m_branches, &CompareView::navigate, this, &RunTabs::navigate);
    connect(m_branches, &CompareView::branchWanted, this, &RunTabs::branchWanted);
    connectCommands();
    connectOrigins();
}

void RunTabs::connectOrigins()
{
    m_changes->offerOrigins();
    connect(m_changes, &ChangesView::originWanted, this,
            [this](const Revision &revision, const QString &path, const DiffLine &line) {
                m_originFinder.run([=, paths = m_feed.session().paths(),
                                    run = m_feed.run()] { return momentThatWrote(paths, run, revision, path, line); },
                                   [this](const Result<Moment> &moment) {
                                       if (moment)
                                           m_feed.player().jumpTo(*moment);
                                       else
                                           Q_EMIT failed(moment.error());
                                   });
            });
}

void RunTabs::showTabsThatApply()
{
    const RunState &run = m_feed.run();
    const auto showIf = [this](Tab tab, bool applies) {
        if (isTabVisible(tab) != applies)
            setTabVisible(tab, applies);
    };
    showIf(PlanTab, hasPhase(run, Phase::Plan));
    showIf(TeamworkTab, hasTeamwork(run));
    showIf(ChecksTab, hasCheckStep(run) || (run.spec.workflow.isFromFile() && !run.checks.isEmpty()));
    showIf(ReviewTab, hasPhase(run, Phase::Review));
    for (const Tab tab : {ChangesTab, FilesTab, BranchesTab})
        showIf(tab, !run.spec.base.isNull() && (tab != ChangesTab || run.spec.workflow.name != askMode));
}

void RunTabs::connectCommands()
{
    connect(m_sendBack, &MessageBar::submitted, this, [this](const QString &text) {
        if (const Wait *approval = m_feed.planWait())
            m_feed.send(u"answer"_s, {{"id", approval->id}, {"text", text}}, [this] { m_sendBack->clear(); });
    });
    connect(m_message, &MessageBar::submitted, this, [this](const QString &text) {
        QJsonObject arguments{{"text", text}};
        if (!m_messageTask.isEmpty())
            arguments.insert("task", m_messageTask);
        m_feed.send(u"tell"_s, arguments, [this] { m_message->clear(); });
    });
    connect(m_changes, &ChangesView::commentsSent, this, [this](const QString &id, const QList<LineComment> &comments) {
        m_feed.send(u"revise"_s, {{"id", id}, {"comments", toJson(comments)}});
    });
}

void RunTabs::refresh(const RunFocus &focus)
{
    m_focus = focus;
    showTabsThatApply();
    const RunState &run = m_feed.run();
    const CompanySession &company = m_feed.session();
    const int round = focus.round(run) ? focus.round(run)->number : 0;
    switch (static_cast<Tab>(currentIndex())) {
    case PlanTab:
        m_plan->present(planDocument(company, run, round));
        m_sendBack->setVisible(m_feed.planWait() != nullptr);
        break;
    case TranscriptTab:
        refreshTranscript();
        break;
    case TeamworkTab:
        m_teamwork->refresh();
        break;
    case ChangesTab:
        break;
    case FilesTab: {
        const Session *session = focus.session(run);
        m_files->setRun(run, session, session ? company.agentName(session->agent) : QString());
        break;
    }
    case BranchesTab:
        m_branches->setRun(run.spec.id);
        break;
    case ChecksTab:
        refreshChecks();
        break;
    case ReviewTab: {
        const Round *latest = run.spec.workflow.isFromFile() && focus.chosenRound == 0 ? scoredRound(run) : nullptr;
        m_review->present(reviewDocument(run, latest ? latest->number : round));
        break;
    }
    case TimelineTab:
        m_timeline->setRun(run, company.company().agents, m_feed.now());
        m_timeline->select(focus.chosenCheck.isEmpty() ? focus.chosenSession : focus.chosenCheck);
        break;
    case ReportTab:
        m_report->present(reportDocument(company, run));
        break;
    }
    // It loads only in view, and needs the run before a selection.
    m_changes->setRun(company.paths(), run, !m_feed.isRewound());
}

void RunTabs::refreshTranscript()
{
    const RunState &run = m_feed.run();

    QList<LogTab::Choice> choices;
    for (const Session &session : run.sessions) {
        choices.append({session.id, sessionTitle(m_feed.session(), run, session), theme::lookOf(session.outcome)});
    }
    const Session *session = m_focus.session(run);
    m_transcript->setChoices(choices, session ? session->id : QString());
    refreshMessageBar(session);
    if (!session) {
        m_transcript->setNote({}, Tone::Muted);
        m_transcript->showLog({}, isFinal(run.status)
                                      ? tr("No agent started on this. The Report says how the run ended.")
                                      : tr("No agent has started on this yet. Its words will appear here."));
        return;
    }
    const auto queued = std::ranges::count_if(run.messages, [&](const Message &message) {
        return message.assignment == session->assignment && message.delivery == Delivery::Queued;
    });
    if (queued > 0)
        m_transcript->setNote(tr("Messages for its next turn: %1").arg(queued), Tone::Muted);
    else if (session->problem.isEmpty() && answersReply(run, *session))
        m_transcript->setNote(tr("You: %1").arg(run.round(session->round)->followUp->text), Tone::Text);
    else
        m_transcript->setNote(session->problem, theme::lookOf(session->outcome).tone);
    m_transcript->showLog(m_feed.session().paths().transcript(run.spec.id, session->id),
                          session->outcome ? tr("This session said nothing.")
                                           : tr("Getting the worktree and the sandbox ready…"),
                          m_feed.rowsShown(session->id));
}

// A message that is being typed keeps its addressee, even when the view moves on to another agent.
void RunTabs::refreshMessageBar(const Session *session)
{
    if (m_feed.isRewound() || !m_message->isEmpty()) {
        m_message->setVisible(!m_feed.isRewound());
        return;
    }
    const RunState &run = m_feed.run();
    const Assignment *assignment = session ? run.assignment(session->assignment) : nullptr;
    const bool listens = assignment && !isFinal(run.status) && takesMessages(assignment->state);
    m_message->setVisible(listens);
    if (listens) {
        m_messageTask = assignment->task;
        m_message->setHint(
            tr("Message %1, who gets it at the next turn").arg(m_feed.session().agentName(assignment->agent)));
    }
}

void RunTabs::refreshChecks()
{
    const RunState &run = m_feed.run();
    QList<LogTab::Choice> choices;
    for (const Check *each : allChecks(run))
        choices.append(
            {each->id, tr("%1 · %2").arg(checkTitle(*each), checkResult(*each)), theme::lookOf(each->outcome)});
    const Check *check = m_focus.check(run);
    m_checks->setChoices(choices, check ? check->id : QString());
    m_checks->setNote(check ? check->command : QString(), Tone::Muted);
    if (!check) {
        m_checks->showLog({}, isFinal(run.status)
                                  ? tr("No check ran. The Report says how the run ended.")
                                  : tr("The check runs once the tasks are done. Its output will appear here."));
        return;
    }
    QString whenEmpty = check->outcome ? tr("It printed nothing.") : tr("It has printed nothing yet.");
    if (!check->output.isEmpty())
        whenEmpty = check->output;
    else if (check->command.isEmpty())
        whenEmpty = tr("This project has no check command. Set one in its Settings.");
    m_checks->showLog(m_feed.session().paths().transcript(run.spec.id, check->id), whenEmpty,
                      m_feed.rowsShown(check->id));
}

void RunTabs::selectChanges(const ChangesSelection &selection)
{
    m_changes->select(selection);
}

void RunTabs::showLastEntry(Tab tab, const QString &term)
{
    setCurrentIndex(tab);
    (tab == ChecksTab ? m_checks : m_transcript)->openLastEntry(term);
}

void RunTabs::clearDrafts()
{
    m_originFinder.cancel();
    m_sendBack->clear();
    m_message->clear();
}

} // namespace cadre
