#include "desktop/project/project_page.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/data_table.h"
#include "desktop/common/format.h"
#include "desktop/common/open_in.h"
#include "desktop/common/run_list.h"
#include "desktop/project/attachment_bar.h"
#include "desktop/project/prompt_box.h"
#include "desktop/project/run_table.h"

#include <QBoxLayout>
#include <QTreeView>

namespace cadre {

using Page = Destination::Page;
using theme::Tone;

namespace {

QString requestDraftOf(const CompanySession &session, const QString &project)
{
    return session.paths().drafts() + "/request." + project + ".json";
}

} // namespace

ProjectPage::ProjectPage(CompanySession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_title(titleLabel({})), m_facts(new PlainLabel({}, Tone::Muted)),
      m_problem(new Banner), m_prompt(new PromptBox), m_runs(new RunTable(this)), m_runView(new QTreeView),
      m_runCard(framed(m_runView)),
      m_noRuns(new EmptyState(u"play"_s, tr("No runs yet"),
                              tr("Type a request above. Ask answers it, Quick makes a small change, and Team plans, "
                                 "works and reviews. Your repository stays as it is until you land the result."))),
      m_drafts([this](const TypedDraft &draft) { m_prompt->setText(draft.text); })
{
    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(makeOpenInButton());
    header->addWidget(actionButton(tr("Memory"), "projectMemory", this,
                                   [this] { Q_EMIT navigate({Page::Memory, "project:" + m_name}); }));
    header->addWidget(
        actionButton(tr("Edit the project"), "projectSettings", this, [this] { Q_EMIT settingsWanted(m_name); }));
    setUpRunView();

    QBoxLayout *column = readingColumn(this);
    column->addLayout(header);
    column->addWidget(m_facts);
    column->addWidget(m_problem);
    column->addWidget(m_prompt);
    column->addSpacing(theme::gap);
    column->addWidget(m_runCard, 1);
    column->addWidget(m_noRuns, 1);
    setFocusProxy(m_prompt);

    connect(m_prompt, &PromptBox::submitted, this, &ProjectPage::start);
    connect(m_prompt, &PromptBox::textChanged, &m_drafts, [this] { m_drafts.keep({m_prompt->text()}); });
    connect(&m_prompt->attachments(), &AttachmentBar::failed, m_problem, &Banner::showError);
    connect(&session, &CompanySession::changed, this, &ProjectPage::followCompany);
    connect(&session.runs(), &RunList::changed, this, &ProjectPage::followRuns);
}

QWidget *ProjectPage::makeOpenInButton()
{
    auto *menu =
        new OpenInMenu([this] { return m_session.company().project(m_name).value_or(Project()).folder; }, this);
    connect(menu, &OpenInMenu::failed, m_problem, &Banner::showError);
    auto *button = new QPushButton(menu->title());
    button->setObjectName("openIn");
    button->setMenu(menu);
    return button;
}

void ProjectPage::attach(const QStringList &files)
{
    m_prompt->attachments().attach(files);
    m_prompt->setFocus();
}

void ProjectPage::setUpRunView()
{
    m_runView->setObjectName("runs");
    m_runView->setAccessibleName(tr("Runs"));
    m_runView->setModel(m_runs);
    dressTable(m_runView, RunTable::TitleColumn);
    for (const auto opened : {&QTreeView::clicked, &QTreeView::activated})
        connect(m_runView, opened, this,
                [this](const QModelIndex &index) { Q_EMIT navigate({Page::Run, m_runs->idAt(index)}); });
}

void ProjectPage::showProject(const QString &name)
{
    m_name = name;
    m_drafts.switchTo(requestDraftOf(m_session, name));
    m_title->setText(name);
    m_problem->clear();
    followCompany();
    followRuns();
}

void ProjectPage::followCompany()
{
    m_prompt->setCompany(m_session.company(), m_name);
    const Result<Project> project = m_session.company().project(m_name);
    // Any other change to the company leaves the last error for the user to read.
    if (const QString folder = project.value_or(Project()).folder; std::exchange(m_folder, folder) != folder)
        m_problem->clear();
    if (!project) {
        m_facts->setText(tr("This project is not in the company's files. Drop its folder on the window to add it."));
        return;
    }
    const QString check = project->check.isEmpty() ? tr("No check command: each plan proposes one for you to approve.")
                                                   : tr("Check: %1").arg(project->check);
    const QString place = project->subfolder.isEmpty()
                              ? formatPath(project->folder)
                              : tr("%1, writing only in %2").arg(formatPath(project->folder), project->subfolder);
    m_facts->setText((place + u'\n' + check).trimmed());
    if (project->folder.isEmpty()) {
        m_problem->showMessage(Tone::Attention, tr("This project has no folder on this machine."),
                               tr("Say where its repository is."));
        m_problem->offer(tr("Choose the folder…"), [this] { askForLocation(); });
    }
}

void ProjectPage::followRuns()
{
    QList<RunSummary> runs;
    std::ranges::copy_if(m_session.runs().all(), std::back_inserter(runs),
                         [this](const RunSummary &run) { return run.project == m_name; });
    m_runs->setRuns(runs);
    m_runCard->setVisible(!runs.isEmpty());
    m_noRuns->setVisible(runs.isEmpty());
}

void ProjectPage::start()
{
    if (m_prompt->text().trimmed().isEmpty()) {
        m_problem->showError({tr("The request is empty."), tr("Say what you want done.")});
        m_prompt->setFocus();
        return;
    }
    QJsonObject arguments = m_prompt->arguments();
    arguments.insert("project", m_name);
    m_problem->clear();
    m_prompt->setBusy(true);
    m_session.connection().call(m_prompt->command(), arguments, this,
                                [this, name = m_name](const Result<QJsonValue> &status) {
                                    m_prompt->setBusy(false);
                                    if (!status) {
                                        showProblem(status.error());
                                        return;
                                    }
                                    m_drafts.discard(requestDraftOf(m_session, name));
                                    m_prompt->attachments().clear(name);
                                    Q_EMIT navigate({Page::Run, (*status)["id"].toString()});
                                });
}

void ProjectPage::showProblem(const Error &error)
{
    m_problem->showError(error);
    if (error.kind == ErrorKind::NoEngine || error.kind == ErrorKind::NoLogin)
        m_problem->offer(tr("Open Engines"), [this] { Q_EMIT navigate({Page::Engines}); });
    else if (error.kind == ErrorKind::NoSandbox)
        m_problem->offer(tr("Check this machine"), [this] { Q_EMIT navigate({Page::Home}); });
    else if (error.kind == ErrorKind::NotFound || error.kind == ErrorKind::NotARepository)
        m_problem->offer(tr("Choose the folder…"), [this] { askForLocation(); });
}

void ProjectPage::askForLocation()
{
    chooseFolder(this, tr("Where is %1?").arg(m_name), [this, name = m_name](const QString &folder) {
        m_session.connection().call(u"project set"_s, {{"name", name}, {"folder", folder}}, this,
                                    [this](const Result<QJsonValue> &project) {
                                        if (project)
                                            m_session.reload();
                                        else
                                            showProblem(project.error());
                                    });
    });
}

} // namespace cadre
