#include "desktop/inspector/scope_tab.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/format.h"
#include "desktop/common/widgets.h"
#include "desktop/inbox/wait_list.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace cadre {

namespace {

QStringList settledRefusals(const CompanySession &session, const RunState &run, bool isPast)
{
    QStringList lines;
    for (const Wait &wait : run.waits) {
        if (!(wait.decision || isPast) || !isRefusal(wait))
            continue;
        QString what = wait.setAside ? firstLine(wait.setAside->files.join(u", ")) : wait.host;
        if (!wait.agent.isEmpty()) // the list is the whole run's
            what = ScopeTab::tr("%1, for %2").arg(what, session.agentName(wait.agent));
        lines << (wait.decision == Decision::Approved ? ScopeTab::tr("You allowed %1") : ScopeTab::tr("Refused: %1"))
                     .arg(what);
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace

ScopeTab::ScopeTab(CompanySession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_refusals(new WaitList(session, false)),
      m_settled(new PlainLabel({}, theme::Tone::Muted)),
      m_stranger(new PlainLabel(tr("This agent is not on the team, so the files hold no scope for it."))),
      m_rules(new QWidget), m_reads(new PlainLabel), m_writes(new PlainLabel), m_hosts(new PlainLabel)
{
    auto *content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(QMargins() + theme::margin);
    for (QWidget *ofRun : std::initializer_list<QWidget *>{m_refusals, m_settled}) {
        column->addWidget(ofRun);
        ofRun->hide();
    }
    column->addWidget(m_stranger);
    column->addWidget(m_rules);
    auto *rules = new QVBoxLayout(m_rules);
    rules->setContentsMargins({});
    for (const auto &[title, label] :
         {std::pair{tr("May write"), m_writes}, {tr("May read"), m_reads}, {tr("May reach"), m_hosts}}) {
        label->setFont(theme::codeFont());
        rules->addSpacing(theme::gap);
        rules->addWidget(headingLabel(title));
        rules->addWidget(label);
    }
    column->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrollingColumn(content));
}

void ScopeTab::inspect(const Inspected &inspected)
{
    if (inspected.run)
        showRefusals(*inspected.run, inspected.isPast);
    m_stranger->setVisible(!inspected.isMember);
    m_rules->setVisible(inspected.isMember);
    const Company &company = m_session.company();
    QStringList hosts = QStringList{tr("its model")} + company.agentHosts.value(inspected.agent.id);
    for (const Project &project : company.projects) {
        const QStringList granted = project.hosts + project.loopbackHosts() + project.sockets;
        if (project.name == inspected.project)
            hosts += granted;
        else if (!inspected.run && !granted.isEmpty())
            hosts << tr("in %1: %2").arg(project.name, granted.join(u", "));
    }
    const bool onlyReads = inspected.session && inspected.run->onlyReads(*inspected.session);
    const Scope scope = onlyReads ? readOnly(inspected.agent.scope) : inspected.agent.scope;
    const auto lines = [](const QStringList &patterns) {
        return patterns.isEmpty() ? tr("nothing") : patterns.join(u'\n');
    };
    m_writes->setText(lines(scope.write));
    m_reads->setText(lines(scope.read));
    m_hosts->setText(lines(hosts));
}

void ScopeTab::showRefusals(const RunState &run, bool isPast)
{
    m_refusals->setWaits(run, [isPast](const Wait &wait) { return !isPast && isRefusal(wait); });
    m_refusals->setVisible(hasOffers());
    const QStringList settled = settledRefusals(m_session, run, isPast);
    m_settled->setText(settled.isEmpty() ? tr("No write or host has been refused in this run.") : settled.join(u'\n'));
    m_settled->setVisible(!settled.isEmpty() || !hasOffers());
}

bool ScopeTab::hasOffers() const
{
    return !m_refusals->isEmpty();
}

} // namespace cadre
