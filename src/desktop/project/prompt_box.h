#pragma once

#include "desktop/common/background.h"
#include "desktop/common/widgets.h"

#include <QJsonObject>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QPlainTextEdit;
class QSpinBox;
class QToolButton;

namespace cadre {

class AttachmentBar;
class RunOptions;
class UncommittedChoice;
struct SettingsView;

// A request, who is to work on it, and how hard they are to try.
class PromptBox : public Card
{
    Q_OBJECT

public:
    explicit PromptBox(QWidget *parent = nullptr);

    void setCompany(const Company &company, const QString &project);
    QString text() const;
    void setText(const QString &text);
    void setBusy(bool busy);
    AttachmentBar &attachments() const { return *m_attachments; }

    QString command() const;
    QJsonObject arguments() const;

Q_SIGNALS:
    void submitted();
    void textChanged();

private:
    void setUpWorkers();
    QWidget *makeLoopOptions();
    QWidget *makeImproveOptions();
    QLayout *makeStartRow();
    void submit(const QString &mode);
    void followWorker();
    void loadDefaults();
    void showDefaults(const SettingsView &view);

    Company m_company;
    Project m_project;
    QPlainTextEdit *m_text;
    AttachmentBar *m_attachments = nullptr;
    QComboBox *m_worker;
    QComboBox *m_way; // for one agent: a dispatch, or the improve loop
    QSpinBox *m_rounds;
    QDoubleSpinBox *m_threshold;
    QCheckBox *m_askFirst;
    QSpinBox *m_tries;
    QCheckBox *m_critic;
    QWidget *m_loopOptions;
    QWidget *m_improveOptions;
    QToolButton *m_more;
    RunOptions *m_options;
    PrimaryButton *m_start;
    QPushButton *m_ask = nullptr;
    QPushButton *m_quick = nullptr;
    UncommittedChoice *m_uncommitted = nullptr;
    QString m_mode;         // the flag of the button that was pressed; empty for the primary one
    QJsonObject m_defaults; // what the spin boxes began with, by their flags' names
    Background m_loader;
};

} // namespace cadre
