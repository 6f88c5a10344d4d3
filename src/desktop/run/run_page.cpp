#include "desktop/run/run_page.h"

#include "desktop/changes/changes_view.h"
#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/compare/branch_dialog.h"
#include "desktop/follow_up/follow_up_bar.h"
#include "desktop/history/run_export.h"
#include "desktop/inbox/wait_list.h"
#include "desktop/inspector/inspector.h"
#include "desktop/replay/scrubber.h"
#include "desktop/run/base_card.h"
#include "desktop/run/loop_panel.h"
#include "desktop/run/outcome_banner.h"
#include "desktop/run/run_graph.h"
#include "desktop/run/run_header.h"
#include "desktop/run/run_panes.h"
#include "desktop/run/run_tabs.h"
#include "desktop/workflows/flow_panel.h"
#include "domain/base_check.h"
#include "domain/lookup.h"
#include "domain/modes.h"
#include "domain/task_graph.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace cadre {

namespace {

QWidget *pageRule()
{
    auto *rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setAutoFillBackground(true);
    rule->setBackgroundRole(QPalette::Mid);
    return rule;
}

RunTabs::Tab tabWorthSeeing(const RunFeed &feed)
{
    const RunState &run = feed.run();
    if (feed.planWait() || run.stopReason == nothingToChange)
        return RunTabs::PlanTab;
    if (run.stopReason == onlyAnswered)
        return RunTabs::TranscriptTab;
    if (lastWhere(run.waits, [](const Wait &wait) { return wait.kind == WaitKind::Gate && !wait.decision; }))
        return RunTabs::ChangesTab;
    return run.canLand() || run.landed || (run.landingNow && isFinal(run.status)) ? RunTabs::ChangesTab
                                                                                  : RunTabs::TranscriptTab;
}

} // namespace

RunPage::RunPage(CompanySession &session, QWidget *parent)
    : QStackedWidget(parent), m_feed(session), m_content(new QWidget),
      m_unreadable(new EmptyState(u"warning"_s, {}, {})), m_header(new RunHeader(m_feed)), m_refusal(new Banner),
      m_offers(new Banner), m_questions(new WaitList(session, false)), m_questionArea(fittedColumn(m_questions, 260)),
      m_loop(new LoopPanel), m_flow(new FlowPanel(session)), m_graph(new RunGraph(m_feed)), m_tabs(new RunTabs(m_feed)),
      m_inspector(new Inspector(m_feed)), m_panes(new RunPanes(m_graph, m_tabs, m_inspector)),
      m_scrubber(new Scrubber(m_feed)), m_followUp(new FollowUpBar(m_feed))
{
    auto *layout = new QVBoxLayout(m_content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeTop());
    layout->addWidget(pageRule());
    layout->addWidget(m_panes->area(), 1);
    layout->addWidget(pageRule());
    layout->addWidget(m_followUp);
    layout->addWidget(m_scrubber);
    addWidget(new QWidget); // while it loads
    addWidget(m_content);
    addWidget(m_unreadable);

    connect(&m_feed, &RunFeed::changed, this, &RunPage::followRun);
    connect(&m_feed, &RunFeed::answered, this, [this](const Result<QJsonValue> &reply) {
        m_refused = m_refusal->report(reply) ? QString() : reply.error().text();
        refresh();
    });
    connect(&m_feed, &RunFeed::unreadable, this, [this](const Error &error) {
        m_unreadable->setText(error.message, error.fix);
        setCurrentWidget(m_unreadable);
    });
    connect(&session, &CompanySession::changed, this, &RunPage::refresh);
    connect(m_header, &RunHeader::navigate, this, &RunPage::navigate);
    connect(m_header, &RunHeader::exportWanted, this,
            [this](ExportFormat format) { askToExport(m_refusal, m_feed.session().paths(), m_feed.id(), format); });
    connect(m_graph, &GraphPanel::unsavedEditsChanged, m_header, &RunHeader::setPlanUnsaved);
    connect(m_panes, &RunPanes::changed, this, &RunPage::refresh);
    connect(m_header, &RunHeader::answerWanted, m_questions, &WaitList::answerFirst);
    connect(m_inspector, &Inspector::navigate, this, &RunPage::navigate);
    connectChoices();
    connectReplay();
}

QLayout *RunPage::makeTop()
{
    for (QWidget *button : m_panes->buttons())
        m_header->addTool(button);
    m_refusal->setClosable(true);
    m_questionArea->hide();
    auto *redBase = new BaseCard(m_feed);
    connect(redBase, &BaseCard::outputWanted, this, [this] {
        focusOn({.chosenCheck = baseCheck(m_feed.run())->id});
        m_tabs->setCurrentIndex(RunTabs::ChecksTab);
    });
    connect(redBase, &BaseCard::settingsWanted, this, [this] { Q_EMIT settingsWanted(m_feed.run().spec.project); });
    auto *outcome = new OutcomeBanner(m_feed);
    connect(outcome, &OutcomeBanner::runStarted, this,
            [this](const QString &id) { Q_EMIT navigate({Destination::Page::Run, id}); });
    auto *top = new QVBoxLayout;
    top->setContentsMargins(theme::margin, 12, theme::margin, 12);
    top->setSpacing(10);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_header, m_refusal, outcome, m_offers, redBase,
                                                            m_questionArea, m_loop, m_flow})
        top->addWidget(widget);
    return top;
}

void RunPage::connectChoices()
{
    connect(m_loop, &LoopPanel::roundChosen, this, [this](int round) {
        const bool usual = m_feed.run().round(round) == RunFocus().round(m_feed.run());
        focusOn({.chosenRound = usual ? 0 : round});
        m_tabs->selectChanges({.round = usual ? 0 : round});
    });
    connect(m_loop, &LoopPanel::stageClicked, this, &RunPage::showStage);
    connect(m_graph, &GraphPanel::taskSelected, this, &RunPage::showTask);
    connect(m_followUp, &FollowUpBar::replied, this, [this] {
        focusOn({});
        m_tabs->selectChanges({});
    });
    connect(m_flow, &FlowPanel::stepChosen, this, &RunPage::showStep);
    connect(m_tabs, &RunTabs::sessionChosen, this, [this](const QString &id) {
        if (const Session *session = m_feed.run().session(id)) {
            const bool latest = !m_feed.isRewound() && session == RunFocus().session(m_feed.run());
            focusOn(latest ? RunFocus() : RunFocus{m_feed.isRewound() ? 0 : session->round, session->task, id});
        }
    });
    connect(m_tabs, &RunTabs::checkChosen, this, [this](const QString &id) {
        RunFocus focus = m_focus;
        focus.chosenCheck = id == allChecks(m_feed.run()).last()->id ? QString() : id;
        focusOn(focus);
    });
}

void RunPage::connectReplay()
{
    const auto branch = [this] {
        m_feed.player().setPlaying(false);
        auto *dialog = new BranchDialog(m_feed, this);
        connect(dialog, &QDialog::accepted, this, [this] { m_tabs->setCurrentIndex(RunTabs::BranchesTab); });
        dialog->open();
    };
    connect(m_scrubber, &Scrubber::branchWanted, this, branch);
    connect(m_tabs, &RunTabs::branchWanted, this, branch);
    connect(m_tabs, &RunTabs::navigate, this, &RunPage::navigate);
    connect(m_tabs, &RunTabs::failed, m_refusal, &Banner::showError);
    connect(&m_feed.player(), &Player::failed, m_refusal, &Banner::showError);
    connect(&m_feed.player(), &Player::arrived, this, [this](const Frame &frame, const QString &term) {
        m_refusal->clear();
        focusOn({.chosenSession = m_feed.isRewound() ? QString() : frame.session, .chosenCheck = frame.check});
        m_tabs->showLastEntry(frame.check.isEmpty() ? RunTabs::TranscriptTab : RunTabs::ChecksTab, term);
    });
}

void RunPage::showRun(const QString &id, const std::optional<Moment> &moment)
{
    if (id != m_feed.id()) {
        setCurrentIndex(0);
        m_focus = {};
        m_suggestedTab = -1;
        m_panes->setEnlarged(false);
        m_openedAtMoment = moment.has_value();
        m_refusal->clear();
        m_tabs->clearDrafts();
        m_feed.follow(id);
        const QSignalBlocker quiet(m_tabs);
        m_tabs->setCurrentIndex(RunTabs::TranscriptTab); // or the last run's tab is filled, only to be left at once
    }
    if (moment) {
        m_tabs->setCurrentIndex(RunTabs::TranscriptTab);
        m_feed.player().jumpTo(*moment);
    }
}

// The tab changes by itself only at the turning points: a plan to read, work to watch, a result to judge.
void RunPage::followRun()
{
    const int suggested = m_feed.isRewound() ? m_suggestedTab : tabWorthSeeing(m_feed);
    if (std::exchange(m_suggestedTab, suggested) != suggested && !std::exchange(m_openedAtMoment, false)) {
        focusOn({});
        m_tabs->selectChanges({});
        m_tabs->setCurrentIndex(suggested);
    } else {
        refresh();
    }
    foldGraphIfShort();
    setCurrentWidget(m_content);
}

// Unless the user has chosen, a replay shows the session of its event. While it plays, it stays with one to its end.
RunFocus RunPage::shownFocus()
{
    const auto &frame = m_feed.player().frame();
    if (!frame || m_focus.chosenRound != 0 || !m_focus.chosenTask.isEmpty() || !m_focus.chosenSession.isEmpty())
        return m_focus;
    const Session *followed = frame->run.session(m_followed);
    if (!m_feed.player().isPlaying() || !followed || followed->outcome)
        m_followed = frame->session;
    RunFocus focus = m_focus;
    focus.chosenSession = m_followed;
    return focus;
}

void RunPage::focusOn(const RunFocus &focus)
{
    m_focus = focus;
    refresh();
    if (m_graph->selectedTask() != focus.chosenTask)
        m_graph->selectTask(focus.chosenTask);
}

void RunPage::refresh()
{
    const RunState &run = m_feed.run();
    if (run.spec.id.isEmpty())
        return;
    const Round *round = m_focus.round(run);
    const bool loops = hasCheckStep(run);
    const bool enlarged = m_panes->isEnlarged();
    if (const auto &error = m_feed.live().landingError;
        error && m_feed.live().canLand() && error->text() == m_refused) {
        m_refused.clear();
        m_refusal->clear(); // the outcome says it
    }
    m_loop->setVisible(loops && !enlarged);
    enlarged ? m_flow->hide() : m_flow->setRun(run);
    m_scrubber->setVisible(!enlarged || m_feed.isRewound());
    m_followUp->setContentsMargins(0, 0, 0, m_scrubber->isHidden() ? theme::gap : 0);
    if (loops)
        m_loop->setRun(run, round ? *round : Round());
    refreshWaits();
    m_panes->setHasGraph(m_graph->showRound(round));
    const RunFocus focus = shownFocus();
    m_tabs->refresh(focus);
    m_inspector->refresh(focus);
    m_followUp->refresh(m_focus);
}

// Once the work is over, a short window is better spent on the result.
void RunPage::foldGraphIfShort()
{
    constexpr int roomForBoth = 820;
    m_panes->setGraphFolded(height() < roomForBoth && isFinal(m_feed.live().status));
}

void RunPage::resizeEvent(QResizeEvent *event)
{
    QStackedWidget::resizeEvent(event);
    foldGraphIfShort();
}

// From the live run, so that a half-typed answer outlasts a look back.
void RunPage::refreshWaits()
{
    const RunState &run = m_feed.live();
    m_questions->setWaits(run, [](const Wait &wait) {
        return wait.kind != WaitKind::Plan && wait.kind != WaitKind::Base && !isRefusal(wait);
    });
    m_questionArea->setVisible(!m_questions->isEmpty() && !m_feed.isRewound());
    QList<Wait> refusals = run.openWaits();
    refusals.removeIf(std::not_fn(isRefusal));
    if (refusals.isEmpty() || m_feed.isRewound()) {
        m_offers->clear();
        return;
    }
    m_offers->showMessage(theme::Tone::Attention,
                          tr("Refused writes and hosts that you can still allow: %1").arg(refusals.size()));
    m_offers->offer(tr("Show"), [this, refused = refusals.first().assignment] {
        if (const Assignment *assignment = m_feed.run().assignment(refused);
            assignment && !assignment->sessions.isEmpty())
            focusOn({m_focus.chosenRound, assignment->task, assignment->sessions.last()});
        m_panes->showInspector();
        m_inspector->showRefusals();
    });
}

void RunPage::showTask(const QString &task)
{
    if (m_feed.planWait()) {
        focusOn({.chosenTask = task});
        return;
    }
    const Round *shown = m_focus.round(m_feed.run());
    const int round = task.isEmpty() || !shown ? m_focus.chosenRound : shown->number;
    focusOn({round, task});
    m_tabs->selectChanges({round, task});
    if (!task.isEmpty() && m_tabs->currentIndex() != RunTabs::ChangesTab)
        m_tabs->setCurrentIndex(RunTabs::TranscriptTab);
}

// At its latest visit.
void RunPage::showStep(const QString &id)
{
    const RunState &run = m_feed.run();
    const Visit *visit = lastWhere(run.visits, [&](const Visit &candidate) { return candidate.step == id; });
    if (!visit)
        return;
    const Step &step = *run.spec.workflow.step(id);
    const Assignment *work = run.assignment(assignmentId(visit->round, id));
    const bool isLive = visit == &run.visits.last();
    focusOn(isLive ? RunFocus()
                   : RunFocus{visit->round, {}, work && !work->sessions.isEmpty() ? work->sessions.last() : QString()});
    if (step.kind == StepKind::Agent)
        m_tabs->setCurrentIndex(step.isReview() && !isLive ? RunTabs::ReviewTab : RunTabs::TranscriptTab);
    else
        m_tabs->setCurrentIndex(step.kind == StepKind::Check ? RunTabs::ChecksTab : RunTabs::ChangesTab);
}

void RunPage::showStage(LoopStage::Kind stage)
{
    constexpr std::array tabs{RunTabs::PlanTab, RunTabs::TranscriptTab, RunTabs::ChecksTab, RunTabs::ReviewTab,
                              RunTabs::ChangesTab};
    m_tabs->setCurrentIndex(tabs.at(static_cast<size_t>(stage)));
}

} // namespace cadre
