#include "desktop/inspector/memory_page.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/data_table.h"
#include "desktop/common/format.h"
#include "desktop/common/run_list.h"
#include "desktop/common/widgets.h"
#include "desktop/inspector/activity_view.h"
#include "desktop/inspector/inspector.h"
#include "desktop/inspector/memory_owners.h"
#include "desktop/inspector/memory_tab.h"
#include "memory/claude_export.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace cadre {

MemoryPage::MemoryPage(CompanySession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_owners(new MemoryOwners(session)), m_head(new QWidget),
      m_title(headingLabel({})), m_purpose(new PlainLabel({}, theme::Tone::Muted)),
      m_export(actionButton(tr("Export to Claude Code"), "exportMemory", this, [this] { exportProject(); })),
      m_exported(new Banner), m_views(new QStackedWidget), m_shelf(new MemoryTab(session)),
      m_activity(new ActivityView(session)), m_inspector(new Inspector(session))
{
    m_export->setToolTip(tr("Copies these into the folder where your own Claude Code keeps its memory of the project"));
    m_exported->setClosable(true);
    arrange();
    showChosen();

    connect(m_owners, &MemoryOwners::chosenChanged, m_exported, &Banner::clear);
    connect(m_owners, &MemoryOwners::chosenChanged, this, &MemoryPage::showChosen);
    connect(&session, &CompanySession::changed, this, &MemoryPage::showChosen);
    connect(&session.runs(), &RunList::changed, this, &MemoryPage::showChosen);
    connect(m_shelf, &MemoryTab::navigate, this, &MemoryPage::navigate);
    connect(m_activity, &ActivityView::navigate, this, &MemoryPage::navigate);
    connect(m_inspector, &Inspector::navigate, this, &MemoryPage::navigate);
}

void MemoryPage::arrange()
{
    for (QWidget *view : std::initializer_list<QWidget *>{new QWidget, m_shelf, m_activity, m_inspector})
        m_views->addWidget(view);
    auto *head = new QGridLayout(m_head);
    head->setContentsMargins(QMargins() + theme::gap);
    head->setVerticalSpacing(theme::tight);
    head->addWidget(m_title, 0, 0);
    head->addWidget(m_purpose, 1, 0);
    head->addWidget(m_export, 0, 1, 2, 1);
    head->addWidget(m_exported, 2, 0, 1, 2);
    head->setColumnStretch(0, 1);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_head);
    column->addWidget(m_views, 1);

    auto *cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addWidget(framed(m_owners));
    cards->addWidget(framed(content), 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins() + theme::margin);
    layout->setSpacing(12);
    layout->addWidget(titleLabel(tr("Memory")));
    layout->addLayout(cards, 1);
}

void MemoryPage::showOwner(const QString &id)
{
    if (!id.isEmpty())
        m_owners->choose(id);
}

void MemoryPage::showChosen()
{
    const QString chosen = m_owners->chosen();
    const Owner owner = MemoryOwners::ownerOf(chosen);
    m_export->setVisible(owner.kind == Owner::Kind::Project);
    if (chosen.isEmpty()) {
        introduce(m_views->widget(0), {}, {});
    } else if (chosen == MemoryOwners::activityRow) {
        introduce(m_activity, tr("Activity"), tr("What the team did, day by day."));
    } else if (owner.kind == Owner::Kind::User) {
        m_shelf->showShelf(owner);
        introduce(m_shelf, tr("Your profile"),
                  tr("What agents are told about you, in every company. A proposal counts only once you accept it."));
    } else if (owner.kind == Owner::Kind::Project) {
        m_shelf->showShelf(owner);
        introduce(m_shelf, owner.name,
                  tr("Patterns, and failures with their fixes. This project's agents share them."));
    } else {
        m_inspector->showAgent(chosen);
        introduce(m_inspector, {}, {});
    }
}

void MemoryPage::introduce(QWidget *view, const QString &title, const QString &purpose)
{
    m_title->setText(title);
    m_purpose->setText(purpose);
    m_head->setVisible(!title.isEmpty());
    m_views->setCurrentWidget(view);
}

void MemoryPage::exportProject()
{
    m_export->setEnabled(false);
    m_exporter.run(
        [paths = m_session.paths(), project = MemoryOwners::ownerOf(m_owners->chosen()).name] {
            return exportProjectMemory(paths, project);
        },
        [this](const Result<QString> &file) {
            m_export->setEnabled(true);
            if (m_exported->report(file))
                m_exported->showMessage(theme::Tone::Good, tr("Exported to %1").arg(formatPath(*file)));
        });
}

} // namespace cadre
