#include "desktop/inspector/context_tab.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/widgets.h"
#include "desktop/inspector/prompt_view.h"
#include "queries/context_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>

namespace cadre {

ContextTab::ContextTab(CompanySession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_title(new PlainLabel({}, theme::Tone::Muted)), m_project(new QComboBox),
      m_preview(actionButton(tr("Preview"), "previewPrompt", this, [this] { refresh(); })),
      m_request(new QPlainTextEdit), m_problem(new Banner), m_view(new PromptView),
      m_none(new EmptyState(u"file"_s, tr("No prompt on record"), tr("It appears here once the agent has started.")))
{
    m_title->setElided();
    m_project->setObjectName("previewProject");
    m_project->setAccessibleName(tr("Project"));
    m_project->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_project->setMinimumContentsLength(12);
    m_preview->setCheckable(true);
    m_preview->setToolTip(tr("See the prompt that a request would get now"));
    m_request->setObjectName("previewRequest");
    m_request->setPlaceholderText(tr("Type a request to see its prompt"));
    m_request->setTabChangesFocus(true);
    m_request->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    arrange();

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &ContextTab::preview);
    connect(m_request, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_project, &QComboBox::activated, this, &ContextTab::preview);
    connect(&session, &CompanySession::changed, this, &ContextTab::preview);
}

void ContextTab::arrange()
{
    setBackgroundRole(QPalette::Base);
    auto *head = new QHBoxLayout;
    head->setContentsMargins(theme::gap, 0, 0, 0);
    head->addWidget(m_title, 1);
    head->addWidget(m_project);
    head->addWidget(m_preview);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::gap, theme::gap, theme::gap, 0);
    layout->setSpacing(theme::gap);
    layout->addLayout(head);
    layout->addWidget(m_request);
    layout->addWidget(m_problem);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_none, 1);
    layout->addStretch();
}

void ContextTab::inspect(const Inspected &inspected)
{
    listProjects(inspected.project);
    const bool hasSession = inspected.session != nullptr;
    if (std::tie(inspected.agent.id, inspected.isMember, inspected.request, hasSession)
        == std::tie(m_agent, m_isMember, m_suggested, m_hasSession))
        return;
    // What the user has typed stays, unless they chose a task that has its own.
    const bool showsTask = inspected.run && !hasSession;
    if (showsTask || m_request->toPlainText() == m_suggested)
        m_request->setPlainText(inspected.request);
    m_agent = inspected.agent.id;
    m_suggested = inspected.request;
    m_isMember = inspected.isMember;
    m_hasSession = hasSession;
    m_view->hide();
    refresh();
}

void ContextTab::listProjects(const QString &ofRun)
{
    QStringList names;
    for (const Project &project : m_session.company().projects) {
        if (ofRun.isEmpty() || project.name == ofRun)
            names << project.name;
    }
    m_project->setVisible(names.size() > 1);
    if (m_project->property("names").toStringList() == names)
        return;
    const QString chosen = m_project->currentText();
    m_project->setProperty("names", names);
    m_project->clear();
    m_project->addItems(names);
    m_project->setCurrentText(chosen);
    m_pause.start();
}

void ContextTab::setPrompt(const Result<PromptGiven> &prompt)
{
    m_given = prompt;
    if (!isPreviewing())
        present(m_given);
}

bool ContextTab::isPreviewing() const
{
    return m_isMember && (!m_hasSession || m_preview->isChecked());
}

void ContextTab::refresh()
{
    m_previewer.cancel();
    m_preview->setVisible(m_isMember && m_hasSession);
    m_request->setVisible(isPreviewing());
    m_title->setText(isPreviewing() ? tr("If it were asked this now") : tr("What this session was told"));
    m_none->hide();
    if (isPreviewing())
        preview();
    else
        present(m_given);
}

void ContextTab::preview()
{
    m_pause.stop();
    if (!isVisible() || !isPreviewing())
        return;
    m_previewer.refresh([paths = m_session.paths(), agent = m_agent, project = m_project->currentText(),
                         request = m_request->toPlainText()] { return previewPrompt(paths, agent, project, request); },
                        [this](const Result<PromptGiven> &prompt) { present(prompt); });
}

void ContextTab::present(const Result<PromptGiven> &prompt)
{
    const bool exists = m_problem->report(prompt) && !(prompt->text.isEmpty() && prompt->context.isEmpty());
    m_none->setVisible(prompt && !exists);
    m_view->setVisible(exists);
    if (exists && isVisible()) // a long prompt is slow to lay out
        m_view->present(*prompt);
}

// The session, or the memories, may have changed meanwhile.
void ContextTab::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

} // namespace cadre
