<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Cadre</name>
    <message>
        <source>The company is %1, and its records are in %2.</source>
        <translation>公司为 %1，其记录位于 %2。</translation>
    </message>
    <message>
        <source>Asking the orchestrator: %1</source>
        <translation>正在请求协调器：%1</translation>
    </message>
    <message>
        <source>%1
Make it a repository, and commit its files? [y/N]</source>
        <translation>%1
要将其设为仓库并提交其中的文件吗？[y/N]</translation>
    </message>
    <message>
        <source>`cadre project add %1 --init` makes it a repository, and commits its files.</source>
        <translation>`cadre project add %1 --init` 可将其设为仓库并提交其中的文件。</translation>
    </message>
    <message>
        <source>There is no tool “%1” here.</source>
        <translation>这里没有工具“%1”。</translation>
    </message>
    <message>
        <source>`cadre tool` lists the tools.</source>
        <translation>`cadre tool` 可列出工具。</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object.</source>
        <translation>参数必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>FAIL  %1</source>
        <translation>失败  %1</translation>
    </message>
    <message>
        <source>ok    %1: %2</source>
        <translation>正常  %1：%2</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1: %2 (run %3)</source>
        <translation>%1：%2（运行 %3）</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Made a company in %1, with %2.

`cadre doctor` tries this machine, and `cadre run &quot;What you want&quot; -d FOLDER` starts the team.</source>
        <translation>已在 %1 创建公司，包含 %2。

`cadre doctor` 可检测本机，`cadre run &quot;你的需求&quot; -d FOLDER` 可让团队开工。</translation>
    </message>
    <message>
        <source>TEMPLATE|AGENTS|FOR</source>
        <translation>模板|智能体|用途</translation>
    </message>
    <message>
        <source>Saved. `cadre init DIR --template %1` makes a company from it.</source>
        <translation>已保存。`cadre init DIR --template %1` 可用它创建公司。</translation>
    </message>
    <message>
        <source>sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>it starts, and confines</source>
        <translation>可启动，隔离有效</translation>
    </message>
    <message>
        <source>engine %1 (unverified)</source>
        <translation>引擎 %1（未验证）</translation>
    </message>
    <message>
        <source>engine %1</source>
        <translation>引擎 %1</translation>
    </message>
    <message>
        <source>engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>The company in %1 is valid.</source>
        <translation>%1 中的公司配置有效。</translation>
    </message>
    <message>
        <source>The company in %1 has errors, so no run can start.</source>
        <translation>%1 中的公司有错误，无法开始任何运行。</translation>
    </message>
    <message>
        <source>Project %1</source>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>PROJECT|FOLDER|CHECK</source>
        <translation>项目|文件夹|检查</translation>
    </message>
    <message>
        <source>There are no projects yet. `cadre project add FOLDER` adds one.</source>
        <translation>还没有项目。可用 `cadre project add FOLDER` 添加。</translation>
    </message>
    <message>
        <source>%1, with the id %2</source>
        <translation>%1，ID 为 %2</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>可读</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>可写</translation>
    </message>
    <message>
        <source>AGENT|ROLE|ENGINE|MODEL|SUCCESS|SPENT|NOW</source>
        <translation>智能体|角色|引擎|模型|成功率|花费|当前</translation>
    </message>
    <message>
        <source>The team is empty. `cadre agent add --name NAME --role ROLE` adds an agent.</source>
        <translation>团队还没有成员。可用 `cadre agent add --name NAME --role ROLE` 添加智能体。</translation>
    </message>
    <message>
        <source>AGENT|MODEL|WRITES|FROM</source>
        <translation>智能体|模型|可写|来源</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>已跳过 %1</translation>
    </message>
    <message>
        <source>There is no agent to add.</source>
        <translation>没有可添加的智能体。</translation>
    </message>
    <message>
        <source>Agents added to the team: %1.</source>
        <translation>已加入团队的智能体：%1。</translation>
    </message>
    <message>
        <source>This is a preview. Repeat it with --yes to add them.</source>
        <translation>这只是预览。加上 --yes 再次执行即可添加。</translation>
    </message>
    <message>
        <source>Allowed. %1</source>
        <translation>已允许。%1</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>已拒绝。%1</translation>
    </message>
    <message>
        <source>Worktrees removed: %1, which frees %2.</source>
        <translation>已移除工作树：%1，释放 %2。</translation>
    </message>
    <message>
        <source>RUN|STATE|CHECK|SCORE|COST|TIME|FILES|LINES|MODEL|REQUEST</source>
        <translation>运行|状态|检查|得分|费用|耗时|文件|行数|模型|请求</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>%1 (best)</source>
        <translation>%1（最佳）</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no price.</source>
        <translation>“%1”不是有效的价格。</translation>
    </message>
    <message>
        <source>Give dollars for a million input, cached and output tokens, as in: 3,0.3,15</source>
        <translation>请给出每百万输入、缓存和输出 Token 的美元价格，例如：3,0.3,15</translation>
    </message>
    <message>
        <source>Only your own file holds engines.</source>
        <translation>引擎只能写在你自己的配置文件中。</translation>
    </message>
    <message>
        <source>Leave out --in.</source>
        <translation>请去掉 --in。</translation>
    </message>
    <message>
        <source>the agent&apos;s own</source>
        <translation>智能体自身的设置</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>no key or login</source>
        <translation>无密钥或未登录</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>for agents that name no engine</source>
        <translation>用于未指定引擎的智能体</translation>
    </message>
    <message>
        <source>has its own key</source>
        <translation>有自己的密钥</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>would be written</source>
        <translation>将写入</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>would be updated</source>
        <translation>将更新</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>已更新</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>left alone, since it is your own</source>
        <translation>这是你自己的文件，未改动</translation>
    </message>
    <message>
        <source>KEY|VALUE|FROM</source>
        <translation>键|值|来源</translation>
    </message>
    <message>
        <source>TASK TYPE|CHOICES|FROM</source>
        <translation>任务类型|候选|来源</translation>
    </message>
    <message>
        <source>USD FOR 1M TOKENS|IN|CACHED|OUT|FROM</source>
        <translation>美元/百万 Token|输入|缓存|输出|来源</translation>
    </message>
    <message>
        <source>Profiles: %1</source>
        <translation>配置方案：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Wrote %1. `cadre config` shows what applies.</source>
        <translation>已写入 %1。`cadre config` 可显示生效的配置。</translation>
    </message>
    <message>
        <source>TYPE|GOES TO|FALLBACK|WHY</source>
        <translation>类型|路由至|备用|原因</translation>
    </message>
    <message>
        <source>There is no table or history yet. To add a row: cadre config set routing.table.docs claude/haiku,claude/sonnet</source>
        <translation>还没有路由表或历史。添加一行：cadre config set routing.table.docs claude/haiku,claude/sonnet</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>路由至</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>MODEL|USES|SUCCESS|AVERAGE COST</source>
        <translation>模型|使用次数|成功率|平均费用</translation>
    </message>
    <message>
        <source>ENGINE|PROTOCOL|STATE|NOTES</source>
        <translation>引擎|协议|状态|备注</translation>
    </message>
    <message>
        <source>SKILL|STATE</source>
        <translation>技能|状态</translation>
    </message>
    <message>
        <source>To give Claude Code the same commands as tools: claude mcp add cadre -- cadre mcp</source>
        <translation>将这些命令作为工具提供给 Claude Code：claude mcp add cadre -- cadre mcp</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MiB.</source>
        <translation>输入超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Put long text in a file of the project, and name the file.</source>
        <translation>请将长文本放入项目的文件中，并给出文件名。</translation>
    </message>
    <message>
        <source>The input is not JSON: %1, on line %2.</source>
        <translation>输入不是 JSON：%1（第 %2 行）。</translation>
    </message>
    <message>
        <source>Correct it and try again.</source>
        <translation>请更正后重试。</translation>
    </message>
    <message>
        <source>%1 asks: %2</source>
        <translation>%1 提问：%2</translation>
    </message>
    <message>
        <source>y approves the plan, n cancels the run, and any other text sends it back as a comment:</source>
        <translation>y 批准计划，n 取消运行，其他文本将作为意见退回计划：</translation>
    </message>
    <message>
        <source>y asks the reviewer again, n ends the run, and any other text asks again with that note:</source>
        <translation>y 再次请评审者评审，n 结束运行，其他文本将作为备注随再次评审发出：</translation>
    </message>
    <message>
        <source>y allows it, n refuses, and any other text refuses with that reason:</source>
        <translation>y 允许，n 拒绝，其他文本将作为理由并拒绝：</translation>
    </message>
    <message>
        <source>y tries again now, n gives the work up, and a number picks that option:</source>
        <translation>y 立即重试，n 放弃这项工作，数字选择对应选项：</translation>
    </message>
    <message>
        <source>A number picks a side, n skips the task, and any other text guides another try:</source>
        <translation>数字选择一方，n 跳过任务，其他文本用于指导重试：</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>你的回答：</translation>
    </message>
    <message>
        <source>A number, or your own answer:</source>
        <translation>输入数字或你自己的回答：</translation>
    </message>
    <message>
        <source>%1. One of: %2</source>
        <translation>%1。可选值：%2</translation>
    </message>
    <message>
        <source>%1. May be repeated</source>
        <translation>%1。可重复指定</translation>
    </message>
    <message>
        <source>Cadre runs a team of coding agents on your projects.

Usage: cadre [--company DIR] COMMAND [OPTIONS]

To begin:
  cadre demo
  cadre init ~/my-company
  cadre run &quot;Add CSV export&quot; -d ~/code/shop

Commands:
%1

Options of every command:
%2

`cadre COMMAND --help` says more. Exit 0: done or passed; 1: failed or refused; 2: a wrong call.</source>
        <translation>Cadre 让一支编程智能体团队为你的项目工作。

用法：cadre [--company DIR] COMMAND [OPTIONS]

入门：
  cadre demo
  cadre init ~/my-company
  cadre run &quot;添加 CSV 导出&quot; -d ~/code/shop

命令：
%1

通用选项：
%2

详见 `cadre COMMAND --help`。退出码 0：完成或通过；1：失败或被拒绝；2：调用有误。</translation>
    </message>
    <message>
        <source>Usage: cadre %1 [OPTIONS]

%2.

%3</source>
        <translation>用法：cadre %1 [OPTIONS]

%2。

%3</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
    <message>
        <source>To read on from the first: cadre replay %1 --from %2</source>
        <translation>从第一条接着阅读：cadre replay %1 --from %2</translation>
    </message>
    <message>
        <source>No new transcripts of work in your projects were found.</source>
        <translation>未在你的项目中发现新的会话记录。</translation>
    </message>
    <message>
        <source>CLI|STARTED|PROMPT</source>
        <translation>CLI|开始时间|提示词</translation>
    </message>
    <message>
        <source>Add --yes to import them.</source>
        <translation>加上 --yes 即可导入。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>运行（%1）</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Deleted run %1.</source>
        <translation>已删除运行 %1。</translation>
    </message>
    <message>
        <source>`cadre %1 --help` shows what to give.</source>
        <translation>`cadre %1 --help` 可显示所需参数。</translation>
    </message>
    <message>
        <source>`cadre --help` lists the commands.</source>
        <translation>`cadre --help` 可列出命令。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是指 %1 吗？</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>“%1” needs a second word, as in: %2.</source>
        <translation>“%1”需要子命令，例如：%2。</translation>
    </message>
    <message>
        <source>The path given as %1 is empty.</source>
        <translation>为 %1 指定的路径为空。</translation>
    </message>
    <message>
        <source>Name one.</source>
        <translation>请指定一个。</translation>
    </message>
    <message>
        <source>“%1” starts with a dash. Put -- before it, after all options.</source>
        <translation>“%1”以短横线开头。请将它放在所有选项之后，并在前面加上 --。</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Put text with spaces in quotes.</source>
        <translation>“%1”是多余的参数。含空格的文本请加引号。</translation>
    </message>
    <message>
        <source>By default $CADRE_COMPANY, the nearest company.yaml upward, or the last one used</source>
        <translation>默认为 $CADRE_COMPANY、向上查找到的最近的 company.yaml，或上次使用的公司</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Show each step, and what agents say and do</source>
        <translation>显示每个步骤，以及智能体的发言和操作</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 on %2, %3</source>
        <translation>%1 正在处理 %2，%3</translation>
    </message>
    <message>
        <source>This is not a JSON-RPC 2.0 request.</source>
        <translation>这不是 JSON-RPC 2.0 请求。</translation>
    </message>
    <message>
        <source>There is no method “%1”.</source>
        <translation>没有方法“%1”。</translation>
    </message>
    <message>
        <source>There is no tool “%1”.</source>
        <translation>没有工具“%1”。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>待采纳</translation>
    </message>
    <message>
        <source>%1: %2 of %3 tokens</source>
        <translation>%1：%2 / %3 Token</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>未包含。%1</translation>
    </message>
    <message>
        <source>ID|TYPE|CONFIDENCE|MARKS|CONTENT</source>
        <translation>ID|类型|置信度|标记|内容</translation>
    </message>
    <message>
        <source>No memories. Add one with: cadre memory add ID TEXT</source>
        <translation>没有记忆。添加记忆：cadre memory add ID TEXT</translation>
    </message>
    <message>
        <source>No memory has any of these words.</source>
        <translation>没有记忆包含其中任何一个词。</translation>
    </message>
    <message>
        <source>Removed %1: %2</source>
        <translation>已移除 %1：%2</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Your profile is empty. Add a preference with: cadre profile --add TEXT</source>
        <translation>你的个人资料为空。添加偏好：cadre profile --add TEXT</translation>
    </message>
    <message>
        <source>No agent sees a proposal until you run: cadre profile --accept ID</source>
        <translation>执行以下命令后，智能体才能看到提议：cadre profile --accept ID</translation>
    </message>
    <message>
        <source>landed</source>
        <translation>已合入</translation>
    </message>
    <message>
        <source>Nothing ran in that time.</source>
        <translation>该时段内没有运行。</translation>
    </message>
    <message>
        <source>API key: </source>
        <translation>API 密钥： </translation>
    </message>
    <message>
        <source>No key was given.</source>
        <translation>未提供密钥。</translation>
    </message>
    <message>
        <source>Pipe it to stdin. A new model can also take --key-env VARIABLE, or --no-key.</source>
        <translation>请通过管道传入 stdin。新模型也可使用 --key-env VARIABLE 或 --no-key。</translation>
    </message>
    <message>
        <source>There is no engine &quot;%1&quot;.</source>
        <translation>没有引擎“%1”。</translation>
    </message>
    <message>
        <source>`cadre models` lists them.</source>
        <translation>可用 `cadre models` 列出。</translation>
    </message>
    <message>
        <source>Of an engine, this command sets only: %1.</source>
        <translation>对于引擎，此命令只能设置：%1。</translation>
    </message>
    <message>
        <source>Use `cadre models`, or edit config.yaml.</source>
        <translation>请使用 `cadre models`，或编辑 config.yaml。</translation>
    </message>
    <message>
        <source>%1 is signed in.</source>
        <translation>%1 已登录。</translation>
    </message>
    <message>
        <source>Removed %1. Its repository, runs and memory stay.</source>
        <translation>已移除 %1。其仓库、运行和记忆仍保留。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>The agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>%1, on %2,</source>
        <translation>%1（任务 %2）</translation>
    </message>
    <message>
        <source>%1 starts (%2)</source>
        <translation>%1 开始工作（%2）</translation>
    </message>
    <message>
        <source>%1 is done (%2)</source>
        <translation>%1 已完成（%2）</translation>
    </message>
    <message>
        <source>%1 stopped (%2): %3</source>
        <translation>%1 已停止（%2）：%3</translation>
    </message>
    <message>
        <source>The check passed</source>
        <translation>检查通过</translation>
    </message>
    <message>
        <source>The check failed:</source>
        <translation>检查未通过：</translation>
    </message>
    <message>
        <source>Passed, with a score of %1</source>
        <translation>通过，得分 %1</translation>
    </message>
    <message>
        <source>Not passed, with a score of %1. %2</source>
        <translation>未通过，得分 %1。%2</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>计划：%1</translation>
    </message>
    <message>
        <source>Conflicts in %1</source>
        <translation>%1 中有冲突</translation>
    </message>
    <message>
        <source>In the inbox, as %1: %2</source>
        <translation>已放入收件箱，编号 %1：%2</translation>
    </message>
    <message>
        <source>Landing on %1</source>
        <translation>正在合入 %1</translation>
    </message>
    <message>
        <source>Following run %1. Ctrl+C leaves it running, and `cadre cancel %1` stops it.</source>
        <translation>正在跟踪运行 %1。按 Ctrl+C 后它会继续运行，`cadre cancel %1` 可将其停止。</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>%1, landed</source>
        <translation>%1，已合入</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1，已暂停</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>subscription</source>
        <translation>订阅</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估算）</translation>
    </message>
    <message>
        <source>%1 and subscription</source>
        <translation>%1 及订阅</translation>
    </message>
    <message>
        <source>nothing is at work; last event: %1</source>
        <translation>没有进行中的工作；最近事件：%1</translation>
    </message>
    <message>
        <source>alive; sessions: %1, tool calls: %2, last event: %3</source>
        <translation>活跃；会话：%1，工具调用：%2，最近事件：%3</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>%1, in round %2 of %3; no check was run</source>
        <translation>%1，第 %2 轮，共 %3 轮；未执行检查</translation>
    </message>
    <message>
        <source>%1, in round %2 of %3</source>
        <translation>%1，第 %2 轮，共 %3 轮</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>%1, for %2 tokens in, %3 from the cache and %4 out</source>
        <translation>%1，输入 %2 Token，缓存 %3，输出 %4</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>后台</translation>
    </message>
    <message>
        <source>%1, for %2 tokens</source>
        <translation>%1，共 %2 Token</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translation>拉取请求</translation>
    </message>
    <message>
        <source>`cadre answer %1 TEXT`</source>
        <translation>`cadre answer %1 TEXT`</translation>
    </message>
    <message>
        <source>`cadre approve %1` tries again now, and `cadre reject %1` gives the work up.</source>
        <translation>`cadre approve %1` 立即重试，`cadre reject %1` 放弃这项工作。</translation>
    </message>
    <message>
        <source>Or: cadre answer %1 &quot;%2&quot;</source>
        <translation>或：cadre answer %1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>`cadre approve %1`, `cadre reject %1` or `cadre answer %1 TEXT`</source>
        <translation>`cadre approve %1`、`cadre reject %1` 或 `cadre answer %1 TEXT`</translation>
    </message>
    <message>
        <source>`cadre approve %1` or `cadre reject %1`</source>
        <translation>`cadre approve %1` 或 `cadre reject %1`</translation>
    </message>
    <message>
        <source>`cadre plan show %1` shows it.</source>
        <translation>可用 `cadre plan show %1` 查看。</translation>
    </message>
    <message>
        <source>`cadre resume %1` goes on.</source>
        <translation>可用 `cadre resume %1` 继续。</translation>
    </message>
    <message>
        <source>`cadre wait %1` follows it.</source>
        <translation>可用 `cadre wait %1` 跟踪。</translation>
    </message>
    <message>
        <source>`cadre resume %1` goes on from where it stopped.</source>
        <translation>`cadre resume %1` 可从停止处继续。</translation>
    </message>
    <message>
        <source>`cadre diff %1` shows the changes, and `cadre land %1` lands them.</source>
        <translation>`cadre diff %1` 显示更改，`cadre land %1` 将其合入。</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Waits for you:</source>
        <translation>等你处理：</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>合入中</translation>
    </message>
    <message>
        <source>(commit hooks)</source>
        <translation>（提交钩子）</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>COST</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>ROUND|TASK|STATE|AGENT|TIME|COST|TITLE</source>
        <translation>轮次|任务|状态|智能体|耗时|费用|标题</translation>
    </message>
    <message>
        <source>ROUND|CHECK|COMMAND</source>
        <translation>轮次|检查|命令</translation>
    </message>
    <message>
        <source>ROUND|SCORE|CORRECT|QUALITY|SECURITY|SPEED|UPKEEP|VERDICT</source>
        <translation>轮次|得分|正确性|质量|安全性|性能|可维护性|结论</translation>
    </message>
    <message>
        <source>RUN|STATE|SCORE|COST|PROJECT|REQUEST</source>
        <translation>运行|状态|得分|费用|项目|请求</translation>
    </message>
    <message>
        <source>There are no runs yet. `cadre run &quot;What you want&quot; -d FOLDER` starts one.</source>
        <translation>还没有运行。可用 `cadre run &quot;你的需求&quot; -d FOLDER` 开始一次。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有任何更改。</translation>
    </message>
    <message>
        <source>Also waiting for this account: %1</source>
        <translation>同样在等待此账户的还有：%1</translation>
    </message>
    <message>
        <source>Nothing waits for you.</source>
        <translation>没有等你处理的事项。</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>智能体：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>前置任务：%1</translation>
    </message>
    <message>
        <source>Changes: %1</source>
        <translation>更改：%1</translation>
    </message>
    <message>
        <source>Done when: %1</source>
        <translation>完成条件：%1</translation>
    </message>
    <message>
        <source>The check, unless the project has its own: %1</source>
        <translation>检查（项目自有检查时除外）：%1</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Your tools for working with your team. None of them waits for a person.</source>
        <translation>供你与团队协作的工具。它们都不会等待人工响应。</translation>
    </message>
    <message>
        <source>Cadre runs a team of coding agents. `dispatch` (one session), `improve` (until a check passes) and `run` (plan, build, review) answer at once with a status. Pass its id to `wait`, with a timeout, until it no longer runs; then to `summary`, `diff` and `land`. `inbox` lists what waits for the user. Avoid `replay`, which is long.</source>
        <translation>Cadre 运行一支编程智能体团队。`dispatch`（单个会话）、`improve`（直到检查通过）和 `run`（计划、构建、评审）会立即返回状态。将其 id 连同超时时间传给 `wait`，直到运行结束；再传给 `summary`、`diff` 和 `land`。`inbox` 列出等待用户处理的事项。`replay` 输出很长，请避免使用。</translation>
    </message>
    <message>
        <source>Nothing was spent.</source>
        <translation>没有任何花费。</translation>
    </message>
    <message>
        <source>%1|COST|SESSIONS|SUCCESS|INPUT|CACHED|OUTPUT</source>
        <translation>%1|费用|会话|成功率|输入|缓存|输出</translation>
    </message>
    <message>
        <source>~ %1 is estimated from the price table.</source>
        <translation>~ %1 是按价格表估算的。</translation>
    </message>
    <message>
        <source>%1 tokens have no known price.</source>
        <translation>%1 Token 的价格未知。</translation>
    </message>
    <message>
        <source>%1 tokens were covered by a subscription.</source>
        <translation>%1 Token 已包含在订阅中。</translation>
    </message>
    <message>
        <source>%1 tokens went to memories and summaries, in the background.</source>
        <translation>%1 Token 用于后台的记忆和摘要。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Check that it is installed, and that %1 is writable.</source>
        <translation>请确认它已安装，且 %1 可写。</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>它被信号 %1 终止。</translation>
    </message>
    <message>
        <source>It exited with %1.</source>
        <translation>它已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>Cadre&apos;s orchestrator could not start.</source>
        <translation>Cadre 的协调器无法启动。</translation>
    </message>
    <message>
        <source>A company needs a folder.</source>
        <translation>公司需要一个文件夹。</translation>
    </message>
    <message>
        <source>%1 holds a company already.</source>
        <translation>%1 中已有公司。</translation>
    </message>
    <message>
        <source>Open it, or choose another folder.</source>
        <translation>请打开它，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Move it away, or choose another folder.</source>
        <translation>请将其移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>No company was found.</source>
        <translation>未找到公司。</translation>
    </message>
    <message>
        <source>Make one with: cadre init DIR, or name one with --company DIR.</source>
        <translation>请用 cadre init DIR 创建，或用 --company DIR 指定。</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;.</source>
        <translation>没有配置方案“%1”。</translation>
    </message>
    <message>
        <source>Add it under `profiles` in config.yaml.</source>
        <translation>请在 config.yaml 的 `profiles` 下添加。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>%1 is lowered from %2 to %3 by %4 (%5).</source>
        <translation>受 %4（%5）限制，%1 已从 %2 降至 %3。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>%1 may tighten %2 but not loosen it, so it stays %3 and not %4.</source>
        <translation>%1 只能收紧 %2，不能放宽，因此它仍为 %3，而非 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no route.</source>
        <translation>“%1”不是有效的路由。</translation>
    </message>
    <message>
        <source>Write ENGINE or ENGINE/MODEL, such as codex or claude/haiku.</source>
        <translation>请写成 ENGINE 或 ENGINE/MODEL，例如 codex 或 claude/haiku。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有选项 %1。</translation>
    </message>
    <message>
        <source>`cadre config` lists the keys.</source>
        <translation>`cadre config` 可列出所有键。</translation>
    </message>
    <message>
        <source>The task type is empty.</source>
        <translation>任务类型为空。</translation>
    </message>
    <message>
        <source>Name one, such as test or docs.</source>
        <translation>请指定一个，例如 test 或 docs。</translation>
    </message>
    <message>
        <source>A project&apos;s file may not set prices.</source>
        <translation>项目的配置文件不能设置价格。</translation>
    </message>
    <message>
        <source>Set it in your own configuration.</source>
        <translation>请在你自己的配置中设置。</translation>
    </message>
    <message>
        <source>A price needs a model&apos;s name, and amounts from 0 to 1000000.</source>
        <translation>价格需要模型名称，以及 0 到 1000000 之间的金额。</translation>
    </message>
    <message>
        <source>Edit it, or use `cadre config set`.</source>
        <translation>请编辑它，或使用 `cadre config set`。</translation>
    </message>
    <message>
        <source># Your settings for Cadre on this machine.
</source>
        <translation># 你在本机上的 Cadre 设置。
</translation>
    </message>
    <message>
        <source># Cadre&apos;s settings for this project. Limits, budgets and allow can only be tightened here.
</source>
        <translation># 此项目的 Cadre 设置。限制、预算和 allow 在这里只能收紧。
</translation>
    </message>
    <message>
        <source># Take the # from a line to use it. `cadre config` shows where each value comes from.
</source>
        <translation># 去掉行首的 # 即可启用该行。`cadre config` 可显示每个值的来源。
</translation>
    </message>
    <message>
        <source>  # For each type of task, the first choice that works here; the next is its fallback.
</source>
        <translation>  # 每类任务使用本机可用的第一个候选，下一个作为备用。
</translation>
    </message>
    <message>
        <source>  # Named sets of defaults, for --profile.
</source>
        <translation>  # 命名的默认值组合，供 --profile 使用。
</translation>
    </message>
    <message>
        <source>  # US dollars for a million tokens, for a CLI that reports no cost.
</source>
        <translation>  # 每百万 Token 的美元价格，用于不报告费用的 CLI。
</translation>
    </message>
    <message>
        <source>The key %1 has no effect.</source>
        <translation>键 %1 不起作用。</translation>
    </message>
    <message>
        <source>%1 should be a map.</source>
        <translation>%1 应为映射。</translation>
    </message>
    <message>
        <source>Write each entry as &quot;key: value&quot;.</source>
        <translation>请将每一项写成 &quot;key: value&quot;。</translation>
    </message>
    <message>
        <source>A project&apos;s file may not set %1, so it is ignored.</source>
        <translation>项目的配置文件不能设置 %1，已忽略。</translation>
    </message>
    <message>
        <source>Programs, mounts and prices belong in your own configuration.</source>
        <translation>程序、挂载和价格应写在你自己的配置中。</translation>
    </message>
    <message>
        <source>A company sets it as settings.%1.</source>
        <translation>公司通过 settings.%1 设置它。</translation>
    </message>
    <message>
        <source>%1 should be a single value.</source>
        <translation>%1 应为单个值。</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>如果是文本，请加引号。</translation>
    </message>
    <message>
        <source>The price of %1 is incomplete, or no price.</source>
        <translation>%1 的价格不完整或无效。</translation>
    </message>
    <message>
        <source>Give dollars for a million tokens: {input: 3, cached_input: 0.3, output: 15}.</source>
        <translation>请给出每百万 Token 的美元价格：{input: 3, cached_input: 0.3, output: 15}。</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 不是文件。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请将其移除。</translation>
    </message>
    <message>
        <source>0 means no limit.</source>
        <translation>0 表示无限制。</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Drives every agent, in place of its own engine and of routing.</source>
        <translation>驱动所有智能体，取代其自身的引擎和路由。</translation>
    </message>
    <message>
        <source>For every agent, in place of its own model and of routing.</source>
        <translation>用于所有智能体，取代其自身的模型和路由。</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>思考强度</translation>
    </message>
    <message>
        <source>How hard the model thinks.</source>
        <translation>模型思考的深入程度。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Read only, write after asking, or write freely; always within the scope. Unless this is set, a dispatch with no agent is read-only.</source>
        <translation>只读、询问后写入或自由写入，始终限于作用域内。若未设置，未指定智能体的派发为只读。</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>For a working session.</source>
        <translation>用于工作会话。</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How often a run may try.</source>
        <translation>一次运行可尝试的次数。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>合格分</translation>
    </message>
    <message>
        <source>The score that a round must reach.</source>
        <translation>一轮必须达到的得分。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>How often improve may try.</source>
        <translation>improve 可尝试的次数。</translation>
    </message>
    <message>
        <source>Gate timeout</source>
        <translation>关卡超时</translation>
    </message>
    <message>
        <source>For the check of improve.</source>
        <translation>用于 improve 的检查。</translation>
    </message>
    <message>
        <source>For one session.</source>
        <translation>用于单个会话。</translation>
    </message>
    <message>
        <source>For all sessions of one run.</source>
        <translation>用于一次运行的所有会话。</translation>
    </message>
    <message>
        <source>For all of a company&apos;s sessions in one day.</source>
        <translation>用于公司一天内的所有会话。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Session tokens</source>
        <translation>会话 Token</translation>
    </message>
    <message>
        <source>Session cost</source>
        <translation>会话费用</translation>
    </message>
    <message>
        <source>Run tokens</source>
        <translation>运行 Token</translation>
    </message>
    <message>
        <source>Run cost</source>
        <translation>运行费用</translation>
    </message>
    <message>
        <source>Daily tokens</source>
        <translation>每日 Token</translation>
    </message>
    <message>
        <source>Daily cost</source>
        <translation>每日费用</translation>
    </message>
    <message>
        <source>Warn at</source>
        <translation>警告阈值</translation>
    </message>
    <message>
        <source>The share of a budget that brings a warning.</source>
        <translation>预算用到此比例时发出警告。</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Most allowed</source>
        <translation>最高权限</translation>
    </message>
    <message>
        <source>Caps allow, whatever a flag says.</source>
        <translation>allow 的上限，不受命令行参数影响。</translation>
    </message>
    <message>
        <source>Longest timeout</source>
        <translation>最长超时</translation>
    </message>
    <message>
        <source>Caps a session&apos;s timeout.</source>
        <translation>会话超时的上限。</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>Caps a run&apos;s rounds.</source>
        <translation>运行轮数的上限。</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>最多迭代次数</translation>
    </message>
    <message>
        <source>Caps the tries of improve.</source>
        <translation>improve 尝试次数的上限。</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>最多 Token</translation>
    </message>
    <message>
        <source>Caps a run&apos;s budget in tokens.</source>
        <translation>运行的 Token 预算上限。</translation>
    </message>
    <message>
        <source>Highest cost</source>
        <translation>最高费用</translation>
    </message>
    <message>
        <source>Caps a run&apos;s budget in money.</source>
        <translation>运行的金额预算上限。</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>This costs tokens.</source>
        <translation>这会消耗 Token。</translation>
    </message>
    <message>
        <source>The engine that does it. By default, the agent&apos;s own.</source>
        <translation>执行此工作的引擎。默认为智能体自身的引擎。</translation>
    </message>
    <message>
        <source>The model that does it. A small one will do.</source>
        <translation>执行此工作的模型。小模型即可。</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>The most that this layer adds to an agent&apos;s prompt.</source>
        <translation>此层最多可向智能体提示词添加的量。</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>公司</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Summariser</source>
        <translation>摘要器</translation>
    </message>
    <message>
        <source>A model writes a run&apos;s digest in the background.</source>
        <translation>由模型在后台撰写运行摘要。</translation>
    </message>
    <message>
        <source>Memory extraction</source>
        <translation>记忆提取</translation>
    </message>
    <message>
        <source>A model picks what to remember from finished work.</source>
        <translation>由模型从已完成的工作中挑选要记住的内容。</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Learn from history</source>
        <translation>从历史中学习</translation>
    </message>
    <message>
        <source>Prefer the model that has done best on a type of task to the table&apos;s.</source>
        <translation>优先使用在该类任务上表现最好的模型，而非路由表中的模型。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;.</source>
        <translation>%1 不能为“%2”。</translation>
    </message>
    <message>
        <source>Use a whole number from %1 to %2.</source>
        <translation>请使用 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Use a number from %1 to %2.</source>
        <translation>请使用 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>Give a name, on one line and with no dash before it.</source>
        <translation>请给出名称，写在一行内，且不以短横线开头。</translation>
    </message>
    <message>
        <source>Use true or false.</source>
        <translation>请使用 true 或 false。</translation>
    </message>
    <message>
        <source>%1 was changed here and outside, in ways that conflict.</source>
        <translation>%1 在此处和外部都被修改，且相互冲突。</translation>
    </message>
    <message>
        <source>Choose which version to keep.</source>
        <translation>请选择要保留的版本。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read, so nothing was saved.</source>
        <translation>%1 在读取后已在磁盘上被修改，因此未保存任何内容。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>These files belong to no company&apos;s folder.</source>
        <translation>这些文件不属于任何公司的文件夹。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>无法移除 %1：%2。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is taken.</source>
        <translation>ID“%1”已被占用。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>A name needs at least one letter or digit.</source>
        <translation>名称至少需要一个字母或数字。</translation>
    </message>
    <message>
        <source>Choose another name, or rename that file.</source>
        <translation>请另选名称，或重命名该文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still in use here.</source>
        <translation>“%1”仍在此处使用。</translation>
    </message>
    <message>
        <source>Name another there first.</source>
        <translation>请先在那里改用其他项。</translation>
    </message>
    <message>
        <source>Line %1 should start a list of agents.</source>
        <translation>第 %1 行应为智能体列表的开头。</translation>
    </message>
    <message>
        <source>Each agent has a file of its own here, so they are in the order of their files&apos; names.</source>
        <translation>这里每个智能体都有单独的文件，因此按文件名排序。</translation>
    </message>
    <message>
        <source>The built-in role &quot;%1&quot; cannot be renamed.</source>
        <translation>内置角色“%1”不能重命名。</translation>
    </message>
    <message>
        <source>Make a new role that is based on it.</source>
        <translation>请基于它新建一个角色。</translation>
    </message>
    <message>
        <source>That is not the name of an environment variable.</source>
        <translation>这不是环境变量名。</translation>
    </message>
    <message>
        <source>Give the name, such as DEEPSEEK_API_KEY, and not the key.</source>
        <translation>请给出变量名（例如 DEEPSEEK_API_KEY），而不是密钥。</translation>
    </message>
    <message>
        <source>The system keyring cannot be used: %1</source>
        <translation>无法使用系统密钥环：%1</translation>
    </message>
    <message>
        <source>That is no API key.</source>
        <translation>这不是 API 密钥。</translation>
    </message>
    <message>
        <source>Give the key alone, on one line.</source>
        <translation>请只提供密钥，写在一行内。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an engine&apos;s name.</source>
        <translation>“%1”不能用作引擎名称。</translation>
    </message>
    <message>
        <source>Use letters, digits, dots and dashes.</source>
        <translation>请使用字母、数字、点和短横线。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>The URL is not a web address, or holds a password.</source>
        <translation>该 URL 不是网址，或包含密码。</translation>
    </message>
    <message>
        <source>Start it with http:// or https://, and give the key apart.</source>
        <translation>请以 http:// 或 https:// 开头，并单独提供密钥。</translation>
    </message>
    <message>
        <source>No engine &quot;%1&quot; is configured.</source>
        <translation>未配置引擎“%1”。</translation>
    </message>
    <message>
        <source>`cadre models` lists the engines.</source>
        <translation>`cadre models` 可列出引擎。</translation>
    </message>
    <message>
        <source>Start or unlock it, so that the key can be deleted. Or take the engine out of %1 by hand.</source>
        <translation>请启动或解锁它，以便删除密钥。或手动从 %1 中移除该引擎。</translation>
    </message>
    <message>
        <source>This role is reached by a link that leads out of team/.</source>
        <translation>此角色通过一个指向 team/ 之外的链接引入。</translation>
    </message>
    <message>
        <source>Put a copy of the file in its place.</source>
        <translation>请用该文件的副本替换链接。</translation>
    </message>
    <message>
        <source>This is not a plain file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>Make it a file that you may read.</source>
        <translation>请将它改为你可读取的文件。</translation>
    </message>
    <message>
        <source>There is no company in %1: it has no company.yaml.</source>
        <translation>%1 中没有公司：缺少 company.yaml。</translation>
    </message>
    <message>
        <source>Make one with: cadre init DIR</source>
        <translation>创建公司：cadre init DIR</translation>
    </message>
    <message>
        <source>%1 is an Autopilot company in layout 4 (an .autopilot folder), which is not supported.</source>
        <translation>%1 是采用布局 4（.autopilot 文件夹）的 Autopilot 公司，不受支持。</translation>
    </message>
    <message>
        <source>Its agents have no scopes. Make a company in another folder with cadre init, and add them there.</source>
        <translation>它的智能体没有作用域。请用 cadre init 在其他文件夹中创建公司，并在那里添加它们。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is a duplicate: line %2 of %3 has it too.</source>
        <translation>ID“%1”重复：%3 的第 %2 行也使用了它。</translation>
    </message>
    <message>
        <source>Give one of them another id.</source>
        <translation>请为其中一个另设 ID。</translation>
    </message>
    <message>
        <source>There is no company.yaml%1.</source>
        <translation>没有 company.yaml%1。</translation>
    </message>
    <message>
        <source>The company has no project &quot;%1&quot;.</source>
        <translation>公司没有项目“%1”。</translation>
    </message>
    <message>
        <source>There is no role &quot;%1&quot;.</source>
        <translation>没有角色“%1”。</translation>
    </message>
    <message>
        <source>The team has no agent &quot;%1&quot;.</source>
        <translation>团队中没有智能体“%1”。</translation>
    </message>
    <message>
        <source>Add it first.</source>
        <translation>请先添加。</translation>
    </message>
    <message>
        <source>Add it, or use one of: %1.</source>
        <translation>请添加它，或使用以下之一：%1。</translation>
    </message>
    <message>
        <source>%1 should be a list of text.</source>
        <translation>%1 应为文本列表。</translation>
    </message>
    <message>
        <source>Put each item in quotes, and remove empty ones.</source>
        <translation>请为每一项加引号，并移除空项。</translation>
    </message>
    <message>
        <source>The mount &quot;%1&quot; is not a full path.</source>
        <translation>挂载“%1”不是完整路径。</translation>
    </message>
    <message>
        <source>Start it with / or ~/.</source>
        <translation>请以 / 或 ~/ 开头。</translation>
    </message>
    <message>
        <source>base_url is not a web address.</source>
        <translation>base_url 不是网址。</translation>
    </message>
    <message>
        <source>Start it with http:// or https://.</source>
        <translation>请以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>An engine has no setting &quot;%1&quot;.</source>
        <translation>引擎没有设置项“%1”。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; has no protocol that is known.</source>
        <translation>引擎“%1”没有已知的协议。</translation>
    </message>
    <message>
        <source>Check its name, or set protocol to one of: %1.</source>
        <translation>请检查其名称，或将 protocol 设为以下之一：%1。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; has no command.</source>
        <translation>引擎“%1”没有命令。</translation>
    </message>
    <message>
        <source>Add command: [PROGRAM, ARGUMENT].</source>
        <translation>请添加 command: [PROGRAM, ARGUMENT]。</translation>
    </message>
    <message>
        <source>A key does not belong in a file.</source>
        <translation>密钥不应放在文件中。</translation>
    </message>
    <message>
        <source>Remove it, and run: cadre models key %1</source>
        <translation>请将其移除，然后执行：cadre models key %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host.</source>
        <translation>“%1”不是主机。</translation>
    </message>
    <message>
        <source>Write it as name, name:port or *.domain, with no scheme or path.</source>
        <translation>请写成 name、name:port 或 *.domain，不带协议或路径。</translation>
    </message>
    <message>
        <source>Cannot move the memory in %1 to %2.</source>
        <translation>无法将 %1 中的记忆移至 %2。</translation>
    </message>
    <message>
        <source>Move it yourself.</source>
        <translation>请手动移动。</translation>
    </message>
    <message>
        <source>With their roles filled in, the agents take more than %1 million characters.</source>
        <translation>填入角色内容后，智能体的总长度超过 %1 百万个字符。</translation>
    </message>
    <message>
        <source>Shorten the roles, or have fewer agents.</source>
        <translation>请精简角色，或减少智能体。</translation>
    </message>
    <message>
        <source>The agent&apos;s name</source>
        <translation>智能体的名称</translation>
    </message>
    <message>
        <source>The agent&apos;s id</source>
        <translation>智能体的 ID</translation>
    </message>
    <message>
        <source>The agent&apos;s description</source>
        <translation>智能体的描述</translation>
    </message>
    <message>
        <source>The company&apos;s name</source>
        <translation>公司的名称</translation>
    </message>
    <message>
        <source>A line for each agent, with its role and description</source>
        <translation>每个智能体一行，包含其角色和描述</translation>
    </message>
    <message>
        <source>The value of %1 is wrong. %2</source>
        <translation>%1 的值有误。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE.</source>
        <translation>“%1”不是 KEY=VALUE 格式。</translation>
    </message>
    <message>
        <source>Write it like model=sonnet.</source>
        <translation>请写成 model=sonnet 的形式。</translation>
    </message>
    <message>
        <source>An agent has no setting %1.</source>
        <translation>智能体没有设置项 %1。</translation>
    </message>
    <message>
        <source>The team has an agent &quot;%1&quot; already.</source>
        <translation>团队中已有智能体“%1”。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请另选名称。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Engine and model</source>
        <translation>引擎和模型</translation>
    </message>
    <message>
        <source>The CLI that drives the agent. By default, the first that is configured or installed.</source>
        <translation>驱动智能体的 CLI。默认为第一个已配置或已安装的。</translation>
    </message>
    <message>
        <source>A name that the engine knows. By default, the engine chooses.</source>
        <translation>引擎能识别的名称。默认由引擎选择。</translation>
    </message>
    <message>
        <source>How long the model thinks. More costs more.</source>
        <translation>模型思考的时长。越久费用越高。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>May read</source>
        <translation>可读取</translation>
    </message>
    <message>
        <source>Patterns from the company&apos;s root. One that starts with ! takes something out.</source>
        <translation>从公司根目录起算的匹配模式。以 ! 开头表示排除。</translation>
    </message>
    <message>
        <source>May write</source>
        <translation>可写入</translation>
    </message>
    <message>
        <source>What may be written may be read. With no pattern, nothing may be written.</source>
        <translation>可写入的内容也可读取。没有匹配模式时，不可写入任何内容。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What you and the team call it.</source>
        <translation>你和团队对它的称呼。</translation>
    </message>
    <message>
        <source>Gives its prompt, and its default tools and scope.</source>
        <translation>决定其提示词，以及默认的工具和作用域。</translation>
    </message>
    <message>
        <source>What it is good at. The planner assigns tasks by this.</source>
        <translation>它擅长什么。规划者据此分配任务。</translation>
    </message>
    <message>
        <source>The role&apos;s title.</source>
        <translation>角色的标题。</translation>
    </message>
    <message>
        <source>What the role is for, in one line.</source>
        <translation>用一行说明角色的用途。</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Begins every session of an agent with this role.</source>
        <translation>担任此角色的智能体，每个会话都以此开头。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>A shell command that must exit 0 for a round to pass.</source>
        <translation>一条 shell 命令，退出码为 0 时该轮才能通过。</translation>
    </message>
    <message>
        <source>A shell command that installs dependencies in a new worktree.</source>
        <translation>在新工作树中安装依赖的 shell 命令。</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>规划者</translation>
    </message>
    <message>
        <source>By default, the first agent with the role planner.</source>
        <translation>默认为第一个角色为 planner 的智能体。</translation>
    </message>
    <message>
        <source>Developer</source>
        <translation>开发者</translation>
    </message>
    <message>
        <source>By default, the first agent with the role developer.</source>
        <translation>默认为第一个角色为 developer 的智能体。</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>评审者</translation>
    </message>
    <message>
        <source>By default, the first agent with the role reviewer.</source>
        <translation>默认为第一个角色为 reviewer 的智能体。</translation>
    </message>
    <message>
        <source>How often the team may try.</source>
        <translation>团队可尝试的次数。</translation>
    </message>
    <message>
        <source>Score weights</source>
        <translation>得分权重</translation>
    </message>
    <message>
        <source>Its share of the score. The weights need not add up to 1.</source>
        <translation>它在得分中的占比。权重之和不必为 1。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正确性</translation>
    </message>
    <message>
        <source>Code quality</source>
        <translation>代码质量</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全性</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>Maintainability</source>
        <translation>可维护性</translation>
    </message>
    <message>
        <source>Time limits</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>For the planner&apos;s session.</source>
        <translation>用于规划者的会话。</translation>
    </message>
    <message>
        <source>Execute</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>For each task&apos;s session.</source>
        <translation>用于每个任务的会话。</translation>
    </message>
    <message>
        <source>For the check, and for the set-up.</source>
        <translation>用于检查和准备命令。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>For the reviewer&apos;s session.</source>
        <translation>用于评审者的会话。</translation>
    </message>
    <message>
        <source>Agents are told that they work for it.</source>
        <translation>智能体会被告知自己为这家公司工作。</translation>
    </message>
    <message>
        <source>What the company does.</source>
        <translation>公司的业务。</translation>
    </message>
    <message>
        <source>Concurrency and budget</source>
        <translation>并发和预算</translation>
    </message>
    <message>
        <source>Agents at once</source>
        <translation>并发智能体数</translation>
    </message>
    <message>
        <source>Further sessions wait their turn.</source>
        <translation>超出的会话将排队等待。</translation>
    </message>
    <message>
        <source>Limits of one session</source>
        <translation>单个会话的限制</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>静默时长</translation>
    </message>
    <message>
        <source>An agent that says nothing for this long is stopped.</source>
        <translation>智能体无输出达到此时长将被停止。</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>With all that the agent starts.</source>
        <translation>包括智能体启动的所有进程。</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id.</source>
        <translation>“%1”不能用作 ID。</translation>
    </message>
    <message>
        <source>Use up to %1 letters, digits, dashes and underscores, and start with a letter or a digit.</source>
        <translation>请使用最多 %1 个字母、数字、短横线和下划线，并以字母或数字开头。</translation>
    </message>
    <message>
        <source>Its file names no tools, so it may write nothing until you widen its scope.</source>
        <translation>其文件未指定工具，因此在你扩大其作用域之前，它不能写入任何内容。</translation>
    </message>
    <message>
        <source>These tools do not carry over: %1.</source>
        <translation>以下工具无法沿用：%1。</translation>
    </message>
    <message>
        <source>This is no subagent.</source>
        <translation>这不是子智能体。</translation>
    </message>
    <message>
        <source>One starts with front matter that has a name and a description.</source>
        <translation>子智能体文件应以包含 name 和 description 的 front matter 开头。</translation>
    </message>
    <message>
        <source>Its setting %1 is kept in the role&apos;s file, and nothing in it runs.</source>
        <translation>其设置项 %1 会保留在角色文件中，但其中的内容不会运行。</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>There are more than %1 Markdown files.</source>
        <translation>Markdown 文件超过 %1 个。</translation>
    </message>
    <message>
        <source>Choose the folder that holds the agents.</source>
        <translation>请选择存放智能体的文件夹。</translation>
    </message>
    <message>
        <source>It is the same as the agent &quot;%1&quot;.</source>
        <translation>它与智能体“%1”相同。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is taken, so it gets &quot;%2&quot;.</source>
        <translation>ID“%1”已被占用，因此改用“%2”。</translation>
    </message>
    <message>
        <source>Preview the files again.</source>
        <translation>请重新预览这些文件。</translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;.</source>
        <translation>没有模板“%1”。</translation>
    </message>
    <message>
        <source>%1 holds more than the %2 MiB that a template may take from it.</source>
        <translation>%1 的内容超过了模板可从中取用的 %2 MiB 上限。</translation>
    </message>
    <message>
        <source>Move the large files away.</source>
        <translation>请移走大文件。</translation>
    </message>
    <message>
        <source>There is a template &quot;%1&quot; already.</source>
        <translation>模板“%1”已存在。</translation>
    </message>
    <message>
        <source>Choose another name, or delete %1.</source>
        <translation>请另选名称，或删除 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Hiding a secret would break a file. %1</source>
        <translation>隐藏机密会损坏某个文件。%1</translation>
    </message>
    <message>
        <source>Take the secret out of it first.</source>
        <translation>请先从中移除机密。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Remove what is there.</source>
        <translation>请移除该位置的现有内容。</translation>
    </message>
    <message>
        <source>The file has no list of agents.</source>
        <translation>文件中没有智能体列表。</translation>
    </message>
    <message>
        <source>Start it with &quot;agents:&quot;, and each agent with &quot;- id:&quot;.</source>
        <translation>请以“agents:”开头，每个智能体以“- id:”开头。</translation>
    </message>
    <message>
        <source>This should be a map of settings.</source>
        <translation>此处应为设置项的映射。</translation>
    </message>
    <message>
        <source>Write each as &quot;key: value&quot;.</source>
        <translation>请将每一项写成 &quot;key: value&quot;。</translation>
    </message>
    <message>
        <source>This agent has no role.</source>
        <translation>此智能体没有角色。</translation>
    </message>
    <message>
        <source>Add one, such as &quot;role: developer&quot;.</source>
        <translation>请添加一个，例如“role: developer”。</translation>
    </message>
    <message>
        <source>This has no id.</source>
        <translation>此项没有 ID。</translation>
    </message>
    <message>
        <source>Add one, such as &quot;id: max&quot;.</source>
        <translation>请添加一个，例如“id: max”。</translation>
    </message>
    <message>
        <source>Write its settings below it, each as &quot;key: value&quot;.</source>
        <translation>请在其下方填写设置，每项写成 &quot;key: value&quot;。</translation>
    </message>
    <message>
        <source>Write each part of it as a key of its own, one inside the other.</source>
        <translation>请将每一部分写成单独的键，逐层嵌套。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown in %2.</source>
        <translation>%2 中的“%1”无法识别。</translation>
    </message>
    <message>
        <source>Every weight is 0, so no score can be computed.</source>
        <translation>所有权重均为 0，无法计算得分。</translation>
    </message>
    <message>
        <source>Raise at least one.</source>
        <translation>请至少调高一项。</translation>
    </message>
    <message>
        <source>This character is not in UTF-8.</source>
        <translation>此字符不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>This change cannot be made without rewriting other parts of the file.</source>
        <translation>不重写文件的其他部分就无法完成此更改。</translation>
    </message>
    <message>
        <source>Make it in the file itself.</source>
        <translation>请直接在文件中修改。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>请缩小文件。</translation>
    </message>
    <message>
        <source>Line %1 holds keys where a list should be.</source>
        <translation>第 %1 行应为列表，实际却是键。</translation>
    </message>
    <message>
        <source>There is no list with an item %1 here.</source>
        <translation>此处没有包含第 %1 项的列表。</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB.</source>
        <translation>文件将超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>There is a control character here.</source>
        <translation>此处有控制字符。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>请补上右引号。</translation>
    </message>
    <message>
        <source>YAML does not allow a tab here.</source>
        <translation>YAML 不允许在此处使用制表符。</translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation>请用空格缩进。</translation>
    </message>
    <message>
        <source>A value cannot start with %1.</source>
        <translation>值不能以 %1 开头。</translation>
    </message>
    <message>
        <source>Put it in quotes.</source>
        <translation>请加上引号。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>此 %1 未闭合。</translation>
    </message>
    <message>
        <source>Add the closing bracket, or the comma that is missing before line %1.</source>
        <translation>请补上右括号，或第 %1 行之前缺少的逗号。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Double the backslash, or use single quotes.</source>
        <translation>请使用双反斜杠，或改用单引号。</translation>
    </message>
    <message>
        <source>Check the indentation, and put a value that holds &quot;: &quot; in quotes.</source>
        <translation>请检查缩进，并为包含 &quot;: &quot; 的值加引号。</translation>
    </message>
    <message>
        <source>This is a Markdown code fence, which is not YAML.</source>
        <translation>这是 Markdown 代码围栏，不是 YAML。</translation>
    </message>
    <message>
        <source>Remove the lines of backticks.</source>
        <translation>请移除反引号所在的行。</translation>
    </message>
    <message>
        <source>This is a no-break space, as in text copied from a web page.</source>
        <translation>这是不换行空格，常见于从网页复制的文本。</translation>
    </message>
    <message>
        <source>Replace it with an ordinary space.</source>
        <translation>请替换为普通空格。</translation>
    </message>
    <message>
        <source>The front matter is never closed.</source>
        <translation>front matter 未闭合。</translation>
    </message>
    <message>
        <source>End it with a line of three dashes.</source>
        <translation>请用一行三个短横线结束它。</translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation>此处开始了第二个文档。</translation>
    </message>
    <message>
        <source>Remove the line of dashes above it.</source>
        <translation>请移除其上方的短横线行。</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>此处嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Flatten it.</source>
        <translation>请减少嵌套。</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file has more than %1 values.</source>
        <translation>展开别名后，文件中的值超过 %1 个。</translation>
    </message>
    <message>
        <source>Make it smaller, or nest fewer aliases.</source>
        <translation>请缩小文件，或减少别名嵌套。</translation>
    </message>
    <message>
        <source>No anchor &amp;%1 comes before this alias.</source>
        <translation>此别名之前没有锚点 &amp;%1。</translation>
    </message>
    <message>
        <source>Define it first or, if this is a pattern, put it in quotes.</source>
        <translation>请先定义它；如果这是匹配模式，请加引号。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is repeated.</source>
        <translation>键“%1”重复。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>Only a map can be merged with &lt;&lt;.</source>
        <translation>只有映射才能用 &lt;&lt; 合并。</translation>
    </message>
    <message>
        <source>Name a map&apos;s anchor.</source>
        <translation>请指定某个映射的锚点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set, because line %2 holds no keys.</source>
        <translation>无法设置“%1”，因为第 %2 行不含键。</translation>
    </message>
    <message>
        <source>Remove the value that is there first.</source>
        <translation>请先移除该处现有的值。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>removed line %1 of %2</source>
        <translation>%2 中已删除的第 %1 行</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 第 %1 行</translation>
    </message>
    <message>
        <source>the whole change</source>
        <translation>整个更改</translation>
    </message>
    <message>
        <source>Draft, on %1</source>
        <translation>草稿，针对：%1</translation>
    </message>
    <message>
        <source>Sent for the next round, on %1</source>
        <translation>已发送至下一轮，针对：%1</translation>
    </message>
    <message>
        <source>Sent to round %1, on %2</source>
        <translation>已发送至第 %1 轮，针对：%2</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整次运行</translation>
    </message>
    <message>
        <source>Whole run, up to its best round (%1)</source>
        <translation>整次运行，截至最佳一轮（%1）</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message numerus="yes">
        <source> … %Ln more characters</source>
        <translation>
            <numerusform> … 还有 %Ln 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>This file is too large to show.</source>
        <translation>此文件过大，无法显示。</translation>
    </message>
    <message>
        <source>This is a binary file.</source>
        <translation>这是二进制文件。</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>此文件为空。</translation>
    </message>
    <message>
        <source>Its content is unchanged.</source>
        <translation>其内容未更改。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Best effort</source>
        <translation>尽力而为</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>已合入</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>合并中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>无更改</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>Could not start</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>已停滞</translation>
    </message>
    <message>
        <source>Over a limit</source>
        <translation>超出限制</translation>
    </message>
    <message>
        <source>They start from the project as this run found it.</source>
        <translation>它们从此次运行开始时的项目状态起步。</translation>
    </message>
    <message>
        <source>They start from the work so far, in round %1 (files changed: %2).</source>
        <translation>它们从第 %1 轮中已有的工作起步（更改的文件：%2）。</translation>
    </message>
    <message>
        <source>Unfinished tasks are left out. Each branch is billed like any run.</source>
        <translation>未完成的任务不包含在内。每个分支都和普通运行一样计费。</translation>
    </message>
    <message>
        <source>Another task has the id “%1”.</source>
        <translation>已有其他任务使用 ID“%1”。</translation>
    </message>
    <message>
        <source>Choose a different one.</source>
        <translation>请换一个。</translation>
    </message>
    <message>
        <source>“%1” cannot wait for “%2”: that would make a cycle.</source>
        <translation>“%1”不能等待“%2”：这会形成循环。</translation>
    </message>
    <message>
        <source>Remove a link between them first.</source>
        <translation>请先移除它们之间的一条连接。</translation>
    </message>
    <message>
        <source>On the critical path</source>
        <translation>位于关键路径上</translation>
    </message>
    <message>
        <source>Owns %1</source>
        <translation>负责 %1</translation>
    </message>
    <message>
        <source>Plan %1</source>
        <translation>计划 %1</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>评审 %1</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探查</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Landing check</source>
        <translation>合入检查</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>Save the run as a page</source>
        <translation>将运行保存为页面</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>为新文件夹命名</translation>
    </message>
    <message>
        <source>Use the files in its scope</source>
        <translation>使用其作用域内的文件</translation>
    </message>
    <message>
        <source>Run commands</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Search the web</source>
        <translation>搜索网页</translation>
    </message>
    <message>
        <source>Ask you to publish its work</source>
        <translation>请求你发布其工作成果</translation>
    </message>
    <message>
        <source>This session</source>
        <translation>此会话</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Waits: %1</source>
        <translation>等待中：%1</translation>
    </message>
    <message>
        <source>Delivered: %1</source>
        <translation>已送达：%1</translation>
    </message>
    <message>
        <source>Came too late: %1</source>
        <translation>未及时送达：%1</translation>
    </message>
    <message>
        <source>From you</source>
        <translation>来自你</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Working on: %1</source>
        <translation>正在处理：%1</translation>
    </message>
    <message>
        <source>Not started yet</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>from discarded work</source>
        <translation>来自已放弃的工作</translation>
    </message>
    <message>
        <source>in this prompt</source>
        <translation>在此提示词中</translation>
    </message>
    <message>
        <source>%1 (%2 tokens)</source>
        <translation>%1（%2 Token）</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>No usage was reported.</source>
        <translation>未报告用量。</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>暂无内容。</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Token</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>%1, from the price table</source>
        <translation>%1，根据价格表</translation>
    </message>
    <message>
        <source>No known price</source>
        <translation>价格未知</translation>
    </message>
    <message>
        <source>On a subscription</source>
        <translation>订阅涵盖</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>输入 Token</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>缓存输入</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>输出 Token</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>后台</translation>
    </message>
    <message>
        <source>Memory and summaries. The figures above leave them out.</source>
        <translation>记忆和摘要。上方数字不含这部分。</translation>
    </message>
    <message>
        <source>%1 in this run</source>
        <translation>此次运行中的 %1</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>整次运行</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>All sessions (%1)</source>
        <translation>所有会话（%1）</translation>
    </message>
    <message>
        <source>Runs a team of coding agents on your projects.</source>
        <translation>让一支编程智能体团队为你的项目工作。</translation>
    </message>
    <message>
        <source>The company to open.</source>
        <translation>要打开的公司。</translation>
    </message>
    <message>
        <source>This file is not text.</source>
        <translation>此文件不是文本。</translation>
    </message>
    <message>
        <source>There is no such file at this moment.</source>
        <translation>该时刻没有此文件。</translation>
    </message>
    <message>
        <source>No agent of this run wrote that line.</source>
        <translation>该行并非此次运行的智能体所写。</translation>
    </message>
    <message>
        <source>It may come from a commit hook, or from the run that this one was branched from.</source>
        <translation>它可能来自提交钩子，或此分支所源自的运行。</translation>
    </message>
    <message>
        <source>You approved: %1</source>
        <translation>你已批准：%1</translation>
    </message>
    <message>
        <source>You rejected: %1</source>
        <translation>你已驳回：%1</translation>
    </message>
    <message>
        <source>You answered: %1</source>
        <translation>你已回答：%1</translation>
    </message>
    <message>
        <source>The turn stopped: %1</source>
        <translation>回合已停止：%1</translation>
    </message>
    <message>
        <source>The turn’s changes were saved</source>
        <translation>回合的更改已保存</translation>
    </message>
    <message>
        <source>The check did not pass</source>
        <translation>检查未通过</translation>
    </message>
    <message>
        <source>The round passed</source>
        <translation>本轮已通过</translation>
    </message>
    <message>
        <source>The round did not pass</source>
        <translation>本轮未通过</translation>
    </message>
    <message>
        <source>You stepped in</source>
        <translation>你已介入</translation>
    </message>
    <message>
        <source>It did not land</source>
        <translation>未能合入</translation>
    </message>
    <message>
        <source>A damaged line</source>
        <translation>损坏的行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Damaged lines: %1 (%2).</source>
        <translation>损坏的行：%1（%2）。</translation>
    </message>
    <message>
        <source>Unknown events: %1.</source>
        <translation>未知事件：%1。</translation>
    </message>
    <message>
        <source>A torn last line: %1.</source>
        <translation>末行不完整：%1。</translation>
    </message>
    <message>
        <source>The plan chose its own model over %1</source>
        <translation>计划自行选择了模型，未采用 %1</translation>
    </message>
    <message>
        <source>The fallback, after a failure</source>
        <translation>失败后启用的备用项</translation>
    </message>
    <message>
        <source>Falls back to %1</source>
        <translation>备用：%1</translation>
    </message>
    <message>
        <source>Tokens that a subscription covered</source>
        <translation>订阅涵盖的 Token</translation>
    </message>
    <message>
        <source>~ marks an estimate from the price table, where the engine gave no price.</source>
        <translation>~ 表示引擎未提供价格，按价格表估算。</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>在 %1 之后</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>There is no check command, so the reviewer&apos;s score alone decides.</source>
        <translation>没有检查命令，因此仅由评审者的得分决定。</translation>
    </message>
    <message>
        <source>Approving the plan makes this command the check</source>
        <translation>批准计划后，此命令将作为检查</translation>
    </message>
    <message>
        <source>The check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Your comments, which this round answers</source>
        <translation>本轮所回应的你的评论</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>没有计划</translation>
    </message>
    <message>
        <source>The Transcript shows what was done.</source>
        <translation>“会话记录”中显示了所做的工作。</translation>
    </message>
    <message>
        <source>Follow the work in the Transcript. A plan appears here when it is handed in.</source>
        <translation>可在“会话记录”中跟进工作。计划递交后会显示在这里。</translation>
    </message>
    <message>
        <source>Your request</source>
        <translation>你的请求</translation>
    </message>
    <message>
        <source>Round %1 passed its check</source>
        <translation>第 %1 轮通过了检查</translation>
    </message>
    <message>
        <source>Round %1 did not pass</source>
        <translation>第 %1 轮未通过</translation>
    </message>
    <message>
        <source>No critic marked this round. The Checks tab has the check&apos;s output.</source>
        <translation>没有点评者为本轮打分。检查的输出见“检查”标签页。</translation>
    </message>
    <message>
        <source>No review of this round</source>
        <translation>本轮没有评审</translation>
    </message>
    <message>
        <source>The run ended before one. Choose an earlier round, or read the Report.</source>
        <translation>运行在评审前已结束。请选择更早的一轮，或查看“报告”。</translation>
    </message>
    <message>
        <source>It comes after the check. Until then, follow the work in the Transcript.</source>
        <translation>评审在检查之后进行。在此之前，可在“会话记录”中跟进工作。</translation>
    </message>
    <message>
        <source>Round %1 passed, with a score of %2</source>
        <translation>第 %1 轮已通过，得分 %2</translation>
    </message>
    <message>
        <source>Round %1 did not pass, with a score of %2</source>
        <translation>第 %1 轮未通过，得分 %2</translation>
    </message>
    <message>
        <source>The reviewer&apos;s notes</source>
        <translation>评审者的备注</translation>
    </message>
    <message>
        <source>Fixes to make</source>
        <translation>待修复项</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>For</source>
        <translation>评分项</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>目前为止</translation>
    </message>
    <message>
        <source>Run %1, started %2</source>
        <translation>运行 %1，开始于 %2</translation>
    </message>
    <message>
        <source>Branched from run %1</source>
        <translation>分支自运行 %1</translation>
    </message>
    <message>
        <source>Why it stopped: %1</source>
        <translation>停止原因：%1</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Cost by model</source>
        <translation>各模型费用</translation>
    </message>
    <message>
        <source>None reported</source>
        <translation>未报告</translation>
    </message>
    <message>
        <source>Besides, for memory and summaries</source>
        <translation>另计：记忆和摘要</translation>
    </message>
    <message>
        <source>%1 · part %2</source>
        <translation>%1 · 第 %2 部分</translation>
    </message>
    <message>
        <source>%1 · %2 · round %3</source>
        <translation>%1 · %2 · 第 %3 轮</translation>
    </message>
    <message>
        <source> · turn %1</source>
        <translation> · 第 %1 回合</translation>
    </message>
    <message>
        <source>Before landing</source>
        <translation>合入前</translation>
    </message>
    <message>
        <source>No command to run</source>
        <translation>没有可运行的命令</translation>
    </message>
    <message>
        <source>Failed with exit code %1</source>
        <translation>失败，退出码 %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在评审…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在工作…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Landing…</source>
        <translation>正在合入…</translation>
    </message>
    <message>
        <source>Approve the plan</source>
        <translation>批准计划</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>合入…</translation>
    </message>
    <message>
        <source>Land anyway…</source>
        <translation>仍然合入…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>New request</source>
        <translation>新请求</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>未批准</translation>
    </message>
    <message>
        <source>Approve it</source>
        <translation>请批准</translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>None set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Critic</source>
        <translation>点评者</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无结论</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>无建议</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1，有阻断性问题</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>合入</translation>
    </message>
    <message>
        <source>Up to you</source>
        <translation>由你决定</translation>
    </message>
    <message>
        <source>Not landed</source>
        <translation>未合入</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>It has no folder on this machine.</source>
        <translation>它在本机上没有文件夹。</translation>
    </message>
    <message>
        <source>The files of %1 cannot be listed. %2</source>
        <translation>无法列出 %1 的文件。%2</translation>
    </message>
    <message>
        <source>Only the first %L1 paths are listed.</source>
        <translation>仅列出前 %L1 个路径。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Read some</source>
        <translation>部分可读</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>New files</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Write some</source>
        <translation>部分可写</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Hidden. %1</source>
        <translation>隐藏。%1</translation>
    </message>
    <message>
        <source>Read only. %1 %2</source>
        <translation>只读。%1 %2</translation>
    </message>
    <message>
        <source>Writable. %1</source>
        <translation>可写。%1</translation>
    </message>
    <message>
        <source>A change to it waits for your consent.</source>
        <translation>对它的更改需经你同意。</translation>
    </message>
    <message>
        <source>Any new file may be made here.</source>
        <translation>可在此新建任何文件。</translation>
    </message>
    <message>
        <source>A new file may be made if the write rules allow it.</source>
        <translation>写入规则允许时可新建文件。</translation>
    </message>
    <message>
        <source>No new file may be made here.</source>
        <translation>不可在此新建文件。</translation>
    </message>
    <message>
        <source>It holds no files. %1</source>
        <translation>其中没有文件。%1</translation>
    </message>
    <message>
        <source>It does not exist yet. %1</source>
        <translation>它尚不存在。%1</translation>
    </message>
    <message>
        <source>Files: %L1 writable, %L2 read only, %L3 hidden. %4</source>
        <translation>文件：%L1 个可写，%L2 个只读，%L3 个隐藏。%4</translation>
    </message>
    <message>
        <source>Press Enter to close.</source>
        <translation>按 Enter 关闭。</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 未能启动：%2</translation>
    </message>
    <message>
        <source>No terminal program was found. TERMINAL can name one.</source>
        <translation>未找到终端程序。可用 TERMINAL 指定。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置方案</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when you next open Cadre.</source>
        <translation>语言将在下次打开 Cadre 时切换。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>Planning: %1</source>
        <translation>规划中：%1</translation>
    </message>
    <message>
        <source>Exploring: %1</source>
        <translation>探查中：%1</translation>
    </message>
    <message>
        <source>Reviewing: %1</source>
        <translation>评审中：%1</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>工作中：%1</translation>
    </message>
    <message>
        <source>Working on %1 things</source>
        <translation>正在处理 %1 项工作</translation>
    </message>
    <message>
        <source>No work yet</source>
        <translation>暂无工作</translation>
    </message>
    <message>
        <source>%1 success</source>
        <translation>成功率 %1</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>费用：%1</translation>
    </message>
    <message>
        <source>%1 · %2 success</source>
        <translation>%1 · 成功率 %2</translation>
    </message>
    <message>
        <source>No engine yet</source>
        <translation>暂无引擎</translation>
    </message>
    <message>
        <source>Default model</source>
        <translation>默认模型</translation>
    </message>
    <message>
        <source>Built-in role, customised</source>
        <translation>内置角色，已自定义</translation>
    </message>
    <message>
        <source>Nobody has this role</source>
        <translation>无人担任此角色</translation>
    </message>
    <message>
        <source>It has no folder on this computer yet.</source>
        <translation>它在这台电脑上还没有文件夹。</translation>
    </message>
    <message>
        <source>No set-up</source>
        <translation>无准备命令</translation>
    </message>
    <message>
        <source>No check</source>
        <translation>无检查</translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>可写入 %1</translation>
    </message>
    <message>
        <source>Built-in role</source>
        <translation>内置角色</translation>
    </message>
    <message>
        <source>Custom role</source>
        <translation>自定义角色</translation>
    </message>
    <message>
        <source>The file was deleted or emptied.</source>
        <translation>文件已被删除或清空。</translation>
    </message>
    <message>
        <source>Two versions of %1</source>
        <translation>%1 的两个版本</translation>
    </message>
    <message>
        <source>It was changed outside while you were editing the same part. Choose the version to go on with. A copy of the other is kept.</source>
        <translation>你编辑时，同一部分在外部也被修改了。请选择要继续使用的版本，另一个版本会保留副本。</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>保留此版本</translation>
    </message>
    <message>
        <source>My edits</source>
        <translation>我的编辑</translation>
    </message>
    <message>
        <source>The file on disk</source>
        <translation>磁盘上的文件</translation>
    </message>
    <message>
        <source>The engine&apos;s own</source>
        <translation>引擎默认</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>默认（%1）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>Choose the folder that holds the code of %1.</source>
        <translation>请选择存放 %1 代码的文件夹。</translation>
    </message>
    <message>
        <source>On this computer only</source>
        <translation>仅限这台电脑</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>允许的主机</translation>
    </message>
    <message>
        <source>What this agent may reach besides its engine and the project&apos;s hosts. One on each line.</source>
        <translation>除其引擎和项目的主机外，此智能体还可访问的地址。每行一个。</translation>
    </message>
    <message>
        <source>The git repository that holds the code.</source>
        <translation>存放代码的 git 仓库。</translation>
    </message>
    <message>
        <source>Ignored files to copy</source>
        <translation>要复制的被忽略文件</translation>
    </message>
    <message>
        <source>The project needs a folder.</source>
        <translation>项目需要一个文件夹。</translation>
    </message>
    <message>
        <source>Choose one, or type its path from /.</source>
        <translation>请选择一个，或输入以 / 开头的路径。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Git</source>
        <translation>Git</translation>
    </message>
    <message>
        <source>Web search</source>
        <translation>网页搜索</translation>
    </message>
    <message>
        <source>Web requests</source>
        <translation>网络请求</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Board pins</source>
        <translation>看板公告</translation>
    </message>
    <message>
        <source>Company search</source>
        <translation>公司内搜索</translation>
    </message>
    <message>
        <source>… and %1 more characters, which cadre replay prints.</source>
        <translation>…还有 %1 个字符，可用 cadre replay 输出。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>change</source>
        <translation>更改</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more changes.</source>
        <translation>
            <numerusform>…还有 %n 处更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Long output</source>
        <translation>长输出</translation>
    </message>
    <message>
        <source>request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>What the agent was told</source>
        <translation>智能体收到的内容</translation>
    </message>
    <message>
        <source>context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>This line of the log is damaged.</source>
        <translation>此行日志已损坏。</translation>
    </message>
    <message>
        <source>Unknown event</source>
        <translation>未知事件</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>[image: %1]</source>
        <translation>[图片：%1]</translation>
    </message>
    <message>
        <source>[The rest was not copied. cadre replay prints everything.]
</source>
        <translation>[其余内容未复制。cadre replay 可输出全部内容。]
</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>订阅</translation>
    </message>
    <message>
        <source>Price unknown</source>
        <translation>价格未知</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>已报告</translation>
    </message>
    <message>
        <source>Priced</source>
        <translation>已计价</translation>
    </message>
    <message>
        <source>%1 is estimated</source>
        <translation>其中 %1 为估算</translation>
    </message>
    <message>
        <source>%1 tokens have no price</source>
        <translation>%1 Token 没有价格</translation>
    </message>
    <message>
        <source>%1 tokens on subscription</source>
        <translation>%1 Token 计入订阅</translation>
    </message>
    <message>
        <source>The project&apos;s folder. By default, the project around the working directory</source>
        <translation>项目文件夹。默认为工作目录所在的项目</translation>
    </message>
    <message>
        <source>The project&apos;s name</source>
        <translation>项目名称</translation>
    </message>
    <message>
        <source>A run&apos;s id</source>
        <translation>运行 ID</translation>
    </message>
    <message>
        <source>An agent&apos;s id</source>
        <translation>智能体 ID</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>an array of strings</source>
        <translation>字符串数组</translation>
    </message>
    <message>
        <source>an array of objects</source>
        <translation>对象数组</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 必须是%2。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1 不得小于 %2。</translation>
    </message>
    <message>
        <source>%1 must be at most %2.</source>
        <translation>%1 不得大于 %2。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is unknown; there are no arguments.</source>
        <translation>无法识别 %1；此处不接受参数。</translation>
    </message>
    <message>
        <source>%1 is unknown; the names are: %2.</source>
        <translation>无法识别 %1；可用名称：%2。</translation>
    </message>
    <message>
        <source>Wrong call of %1: %2</source>
        <translation>%1 调用有误：%2</translation>
    </message>
    <message>
        <source>Correct the arguments and call it again.</source>
        <translation>请修正参数后重新调用。</translation>
    </message>
    <message>
        <source>The approach. Its first line becomes the commit&apos;s subject</source>
        <translation>实现思路。第一行将作为提交标题</translation>
    </message>
    <message>
        <source>One shell command that exits 0 only when the work is right</source>
        <translation>一条 shell 命令，仅在工作正确时以 0 退出</translation>
    </message>
    <message>
        <source>The tasks, which run side by side where they can</source>
        <translation>任务列表，会尽可能并行运行</translation>
    </message>
    <message>
        <source>Short and unique: letters, digits, dots, dashes, underscores</source>
        <translation>简短且唯一：字母、数字、点、连字符、下划线</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>一行文字</translation>
    </message>
    <message>
        <source>All that someone new to the request needs to do it</source>
        <translation>不了解该请求的人完成此任务所需的全部信息</translation>
    </message>
    <message>
        <source>Picks the model: architecture, debug, implementation, refactor, test, boilerplate, docs or simple_edit</source>
        <translation>用于选择模型：architecture、debug、implementation、refactor、test、boilerplate、docs 或 simple_edit</translation>
    </message>
    <message>
        <source>An agent&apos;s id. By default, the developer</source>
        <translation>智能体 ID。默认为开发者</translation>
    </message>
    <message>
        <source>By default, the agent&apos;s own</source>
        <translation>默认沿用智能体自己的设置</translation>
    </message>
    <message>
        <source>Globs, relative to the project, of what it changes</source>
        <translation>所改文件的 glob 模式，相对于项目</translation>
    </message>
    <message>
        <source>What to read first</source>
        <translation>应先阅读的内容</translation>
    </message>
    <message>
        <source>Statements that can be checked</source>
        <translation>可验证的陈述</translation>
    </message>
    <message>
        <source>Ids of tasks whose work it needs</source>
        <translation>所依赖任务的 ID</translation>
    </message>
    <message>
        <source>The shell command that must exit 0</source>
        <translation>必须以 0 退出的 shell 命令</translation>
    </message>
    <message>
        <source>The shell command that installs dependencies</source>
        <translation>安装依赖的 shell 命令</translation>
    </message>
    <message>
        <source>A glob of git-ignored files that worktrees get</source>
        <translation>要放入工作树的 git 忽略文件的 glob 模式</translation>
    </message>
    <message>
        <source>A host that the project&apos;s agents may reach</source>
        <translation>项目的智能体可访问的主机</translation>
    </message>
    <message>
        <source>Make a company</source>
        <translation>创建公司</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>其文件夹</translation>
    </message>
    <message>
        <source>The team to start with</source>
        <translation>初始团队</translation>
    </message>
    <message>
        <source>List the teams that a company can start with</source>
        <translation>列出公司可选的初始团队</translation>
    </message>
    <message>
        <source>Keep this company as a template, without its secrets or memories</source>
        <translation>将此公司存为模板，不含机密和记忆</translation>
    </message>
    <message>
        <source>The template&apos;s name</source>
        <translation>模板名称</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Try git, the sandbox and each engine</source>
        <translation>检测 git、沙箱和各个引擎</translation>
    </message>
    <message>
        <source>Run a scripted sample, which needs no agent CLI or key</source>
        <translation>运行脚本示例，无需智能体 CLI 或密钥</translation>
    </message>
    <message>
        <source>Sign an engine in, for Cadre&apos;s agents alone</source>
        <translation>登录引擎，仅供 Cadre 的智能体使用</translation>
    </message>
    <message>
        <source>An engine&apos;s name. By default, the first</source>
        <translation>引擎名称。默认为第一个</translation>
    </message>
    <message>
        <source>Validate the company&apos;s files</source>
        <translation>校验公司的文件</translation>
    </message>
    <message>
        <source>List the projects</source>
        <translation>列出项目</translation>
    </message>
    <message>
        <source>Add a folder as a project</source>
        <translation>将文件夹添加为项目</translation>
    </message>
    <message>
        <source>By default, the folder&apos;s</source>
        <translation>默认为文件夹名称</translation>
    </message>
    <message>
        <source>Make the folder a repository, and commit its files, if it has no commits</source>
        <translation>若文件夹还没有提交，将其初始化为仓库并提交其中的文件</translation>
    </message>
    <message>
        <source>Change a project</source>
        <translation>更改项目</translation>
    </message>
    <message>
        <source>Where it has moved to</source>
        <translation>移动后的位置</translation>
    </message>
    <message>
        <source>Remove a project. Its repository, runs and memory stay</source>
        <translation>移除项目。保留其仓库、运行和记忆</translation>
    </message>
    <message>
        <source>List the team, and what each agent is doing</source>
        <translation>列出团队及各智能体正在做的事</translation>
    </message>
    <message>
        <source>Add an agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Its name; in lower case, its id</source>
        <translation>其名称；小写形式即其 ID</translation>
    </message>
    <message>
        <source>Its role</source>
        <translation>其角色</translation>
    </message>
    <message>
        <source>Change an agent</source>
        <translation>更改智能体</translation>
    </message>
    <message>
        <source>KEY=VALUE, with a dotted key and a YAML value</source>
        <translation>KEY=VALUE，键以点分隔，值为 YAML</translation>
    </message>
    <message>
        <source>Remove an agent</source>
        <translation>移除智能体</translation>
    </message>
    <message>
        <source>Import a CLI&apos;s transcript as a run, or Claude Code subagents after a preview</source>
        <translation>将 CLI 的会话记录导入为运行，或预览后导入 Claude Code 子智能体</translation>
    </message>
    <message>
        <source>A transcript, a subagent&apos;s file, or a folder of either</source>
        <translation>会话记录、子智能体文件，或存放它们的文件夹</translation>
    </message>
    <message>
        <source>Add the subagents</source>
        <translation>添加这些子智能体</translation>
    </message>
    <message>
        <source>Say whether an agent may read or write a path</source>
        <translation>判断智能体能否读取或写入某个路径</translation>
    </message>
    <message>
        <source>read or write</source>
        <translation>read 或 write</translation>
    </message>
    <message>
        <source>From the company&apos;s root, such as /projects/shop/code/src/main.cpp</source>
        <translation>从公司根目录算起，如 /projects/shop/code/src/main.cpp</translation>
    </message>
    <message>
        <source>Run a command as an agent would be confined, and discard its writes</source>
        <translation>在与智能体相同的限制下运行命令，并丢弃其写入</translation>
    </message>
    <message>
        <source>The program and its arguments, after --</source>
        <translation>程序及其参数，写在 -- 之后</translation>
    </message>
    <message>
        <source>Free the disk space of idle worktrees, keeping all unlanded work</source>
        <translation>释放闲置工作树占用的磁盘空间，保留所有未合入的工作</translation>
    </message>
    <message>
        <source>The engine, in place of the agents&apos; own</source>
        <translation>引擎，代替智能体自己的引擎</translation>
    </message>
    <message>
        <source>The shell command that must exit 0, in place of the project&apos;s</source>
        <translation>必须以 0 退出的 shell 命令，代替项目的命令</translation>
    </message>
    <message>
        <source>Wait for it to end</source>
        <translation>等待其结束</translation>
    </message>
    <message>
        <source>What you want; - reads stdin</source>
        <translation>你的需求；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>The model, in place of the agents&apos; own</source>
        <translation>模型，代替智能体自己的模型</translation>
    </message>
    <message>
        <source>How hard the model thinks</source>
        <translation>模型的思考强度</translation>
    </message>
    <message>
        <source>Read only, write after asking you, or write freely; always in the sandbox and the scope</source>
        <translation>只读、询问你后写入或自由写入；始终限于沙箱和作用域内</translation>
    </message>
    <message>
        <source>Seconds that a working session may take</source>
        <translation>一次工作会话的时限（秒）</translation>
    </message>
    <message>
        <source>A named set of options from the configuration</source>
        <translation>配置中一组已命名的选项</translation>
    </message>
    <message>
        <source>Plan, execute and review a request</source>
        <translation>规划、执行并评审一个请求</translation>
    </message>
    <message>
        <source>The most rounds to try</source>
        <translation>最多尝试的轮数</translation>
    </message>
    <message>
        <source>The score that passes</source>
        <translation>合格分</translation>
    </message>
    <message>
        <source>Land the result if it passes</source>
        <translation>通过后合入结果</translation>
    </message>
    <message>
        <source>Start one session</source>
        <translation>启动一次会话</translation>
    </message>
    <message>
        <source>An agent&apos;s id. Without it or --allow, the session is read-only</source>
        <translation>智能体 ID。若未指定此项或 --allow，会话为只读</translation>
    </message>
    <message>
        <source>Work, check and feed the failure back, until the check passes</source>
        <translation>工作、检查并反馈失败信息，直到检查通过</translation>
    </message>
    <message>
        <source>The most tries; by default, 3</source>
        <translation>最多尝试次数；默认为 3</translation>
    </message>
    <message>
        <source>Seconds that the check may take; by default, 300</source>
        <translation>检查的时限（秒）；默认为 300</translation>
    </message>
    <message>
        <source>Have the reviewer advise on a failure, or decide where there is no check</source>
        <translation>让评审者在失败时给出建议，或在没有检查时做出判定</translation>
    </message>
    <message>
        <source>Start new runs from a round or task boundary of an earlier one</source>
        <translation>从先前运行的某一轮或任务的分界处启动新的运行</translation>
    </message>
    <message>
        <source>Another instruction; by default, the same</source>
        <translation>另一条指令；默认不变</translation>
    </message>
    <message>
        <source>From the end of this round; 0 is the run&apos;s start</source>
        <translation>从这一轮结束处开始；0 表示运行的起点</translation>
    </message>
    <message>
        <source>From just after this task was merged</source>
        <translation>从此任务刚合并后开始</translation>
    </message>
    <message>
        <source>From this event of the control log</source>
        <translation>从控制日志的此事件开始</translation>
    </message>
    <message>
        <source>Another agent, as the developer</source>
        <translation>改用另一个智能体作为开发者</translation>
    </message>
    <message>
        <source>Another model; give several for a run with each</source>
        <translation>改用另一个模型；指定多个则各运行一次</translation>
    </message>
    <message>
        <source>How many runs for each model</source>
        <translation>每个模型的运行次数</translation>
    </message>
    <message>
        <source>Start the scripted sample in this company</source>
        <translation>在此公司中启动脚本示例</translation>
    </message>
    <message>
        <source>A task&apos;s id in the plan</source>
        <translation>计划中的任务 ID</translation>
    </message>
    <message>
        <source>An id from the inbox, or a run&apos;s</source>
        <translation>收件箱条目或运行的 ID</translation>
    </message>
    <message>
        <source>The text; - reads stdin</source>
        <translation>文本；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>List the runs, newest first</source>
        <translation>列出运行，最新的在前</translation>
    </message>
    <message>
        <source>Show a run&apos;s status</source>
        <translation>显示运行的状态</translation>
    </message>
    <message>
        <source>Show a run&apos;s tasks, checks, scores and costs</source>
        <translation>显示运行的任务、检查、得分和费用</translation>
    </message>
    <message>
        <source>Show what a run changed</source>
        <translation>显示运行所做的更改</translation>
    </message>
    <message>
        <source>Only this round&apos;s changes</source>
        <translation>仅这一轮的更改</translation>
    </message>
    <message>
        <source>Only this task&apos;s changes</source>
        <translation>仅此任务的更改</translation>
    </message>
    <message>
        <source>Compare runs by check, score, cost, time and diff</source>
        <translation>按检查、得分、费用、用时和差异比较运行</translation>
    </message>
    <message>
        <source>The runs. One alone stands for itself and its branches</source>
        <translation>要比较的运行。只指定一个时，表示它及其分支</translation>
    </message>
    <message>
        <source>Print a run&apos;s events</source>
        <translation>输出运行的事件</translation>
    </message>
    <message>
        <source>The first event, from 0</source>
        <translation>起始事件，从 0 开始计</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Show what was spent, and how often sessions succeeded</source>
        <translation>显示消耗情况及会话成功率</translation>
    </message>
    <message>
        <source>What a row is. By default, a day</source>
        <translation>每行的统计单位。默认为天</translation>
    </message>
    <message>
        <source>Only the last so many days, today among them</source>
        <translation>仅最近若干天，含今天</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>输出 CSV</translation>
    </message>
    <message>
        <source>List what waits for you</source>
        <translation>列出等你处理的事项</translation>
    </message>
    <message>
        <source>Wait until a run ends or needs you</source>
        <translation>等待运行结束或需要你处理</translation>
    </message>
    <message>
        <source>Give up after this many seconds, and print the status as it is</source>
        <translation>超过此秒数后不再等待，并输出当前状态</translation>
    </message>
    <message>
        <source>Approve what waits for you</source>
        <translation>批准等你处理的事项</translation>
    </message>
    <message>
        <source>Reject what waits for you</source>
        <translation>拒绝等你处理的事项</translation>
    </message>
    <message>
        <source>Answer a question, or send a plan back with a comment</source>
        <translation>回答问题，或附上意见退回计划</translation>
    </message>
    <message>
        <source>Show a run&apos;s latest plan</source>
        <translation>显示运行的最新计划</translation>
    </message>
    <message>
        <source>Replace a plan that waits for approval</source>
        <translation>替换待批准的计划</translation>
    </message>
    <message>
        <source>The plan as JSON; - reads stdin</source>
        <translation>JSON 格式的计划；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>Go on with a run that was paused, interrupted or failed</source>
        <translation>继续已暂停、中断或失败的运行</translation>
    </message>
    <message>
        <source>Stop a run, keeping its work</source>
        <translation>停止运行，保留其工作</translation>
    </message>
    <message>
        <source>Try a task again</source>
        <translation>重试任务</translation>
    </message>
    <message>
        <source>Go on without a task</source>
        <translation>跳过任务并继续</translation>
    </message>
    <message>
        <source>Stop a task, and what depends on it</source>
        <translation>停止任务及依赖它的任务</translation>
    </message>
    <message>
        <source>Give a task to another agent</source>
        <translation>将任务交给另一个智能体</translation>
    </message>
    <message>
        <source>Send an agent a message, in mid-turn where its engine allows</source>
        <translation>向智能体发送消息，引擎支持时可在回合中途送达</translation>
    </message>
    <message>
        <source>Whose agent. By default, the one at work</source>
        <translation>发给哪个任务的智能体。默认为正在工作的那个</translation>
    </message>
    <message>
        <source>Send a comment on the changes back to the team, as the next round</source>
        <translation>将对更改的一条意见发回团队，作为下一轮</translation>
    </message>
    <message>
        <source>The file that it is about</source>
        <translation>所针对的文件</translation>
    </message>
    <message>
        <source>The line that it is about</source>
        <translation>所针对的行</translation>
    </message>
    <message>
        <source>Send several comments back to the team, as the next round</source>
        <translation>将多条意见发回团队，作为下一轮</translation>
    </message>
    <message>
        <source>The comments as JSON; - reads stdin</source>
        <translation>JSON 格式的意见；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>The comment</source>
        <translation>意见</translation>
    </message>
    <message>
        <source>The line was removed</source>
        <translation>该行已被删除</translation>
    </message>
    <message>
        <source>The line&apos;s text</source>
        <translation>该行的文本</translation>
    </message>
    <message>
        <source>Bring a run&apos;s result into your repository</source>
        <translation>将运行结果合入你的仓库</translation>
    </message>
    <message>
        <source>The commit message</source>
        <translation>提交信息</translation>
    </message>
    <message>
        <source>The name of the new branch</source>
        <translation>新分支的名称</translation>
    </message>
    <message>
        <source>Undo a landing</source>
        <translation>撤销合入</translation>
    </message>
    <message>
        <source>Give up a run&apos;s result</source>
        <translation>放弃运行结果</translation>
    </message>
    <message>
        <source>Serve these commands, or an agent&apos;s team tools, over MCP on stdin and stdout</source>
        <translation>在 stdin 和 stdout 上通过 MCP 提供这些命令或智能体的团队工具</translation>
    </message>
    <message>
        <source>Call an MCP tool, with its JSON arguments on stdin</source>
        <translation>调用 MCP 工具，从 stdin 读取其 JSON 参数</translation>
    </message>
    <message>
        <source>The tool. Without it, the tools are listed</source>
        <translation>工具。不指定则列出所有工具</translation>
    </message>
    <message>
        <source>List the languages, or choose that of the window and the commands</source>
        <translation>列出语言，或选择窗口和命令的语言</translation>
    </message>
    <message>
        <source>Such as zh_CN, or system</source>
        <translation>如 zh_CN 或 system</translation>
    </message>
    <message>
        <source>List what a shell may complete the last word with</source>
        <translation>列出 shell 可用于补全最后一个词的候选项</translation>
    </message>
    <message>
        <source>The words typed so far, after --</source>
        <translation>已输入的词，写在 -- 之后</translation>
    </message>
    <message>
        <source>Print the man page</source>
        <translation>输出 man 手册页</translation>
    </message>
    <message>
        <source>Be the company&apos;s orchestrator. Other commands start it when they need it</source>
        <translation>作为公司的协调器运行。其他命令会在需要时启动它</translation>
    </message>
    <message>
        <source>One self-contained question for each explorer</source>
        <translation>给每个探查者一个独立完整的问题</translation>
    </message>
    <message>
        <source>Each from 0 to 100</source>
        <translation>每项 0 到 100</translation>
    </message>
    <message>
        <source>It does what was asked, at the edges too</source>
        <translation>满足要求，包括边界情况</translation>
    </message>
    <message>
        <source>It is clear, and fits the project</source>
        <translation>清晰，且契合项目</translation>
    </message>
    <message>
        <source>It handles input and secrets safely</source>
        <translation>安全地处理输入和机密</translation>
    </message>
    <message>
        <source>It does no needless work</source>
        <translation>没有多余的开销</translation>
    </message>
    <message>
        <source>It is tested, and easy to change</source>
        <translation>经过测试，且易于修改</translation>
    </message>
    <message>
        <source>Faults that must not land. Any one fails the round</source>
        <translation>不得合入的缺陷。只要有一个，本轮即不通过</translation>
    </message>
    <message>
        <source>Changes to make if there is another round</source>
        <translation>若还有下一轮，应做的更改</translation>
    </message>
    <message>
        <source>Your assessment, for the user</source>
        <translation>你给用户的评估</translation>
    </message>
    <message>
        <source>One question, with what it needs to be understood</source>
        <translation>一个问题，附上理解它所需的信息</translation>
    </message>
    <message>
        <source>Likely answers, the one you recommend first</source>
        <translation>可能的答案，你推荐的排在最前</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>The title, a blank line and the description</source>
        <translation>标题、一个空行和描述</translation>
    </message>
    <message>
        <source>An engine&apos;s name</source>
        <translation>引擎名称</translation>
    </message>
    <message>
        <source>As `cadre config` lists it, routing.table.TYPE, prices.MODEL or engines.NAME.SWITCH</source>
        <translation>`cadre config` 列出的名称，或 routing.table.TYPE、prices.MODEL、engines.NAME.SWITCH</translation>
    </message>
    <message>
        <source>Whose file. By default, the user&apos;s</source>
        <translation>哪一级的文件。默认为用户的</translation>
    </message>
    <message>
        <source>Show each setting, and where it comes from</source>
        <translation>显示各项设置及其来源</translation>
    </message>
    <message>
        <source>With this profile applied</source>
        <translation>应用此配置方案</translation>
    </message>
    <message>
        <source>Write a starter .cadre.yaml for this project</source>
        <translation>为此项目生成初始的 .cadre.yaml</translation>
    </message>
    <message>
        <source>Write your own config.yaml instead</source>
        <translation>改为生成你自己的 config.yaml</translation>
    </message>
    <message>
        <source>Change a setting, keeping the file&apos;s comments</source>
        <translation>更改设置，保留文件中的注释</translation>
    </message>
    <message>
        <source>For a route: ENGINE/MODEL,FALLBACK. For a price: IN,CACHED,OUT</source>
        <translation>路由：ENGINE/MODEL,FALLBACK。价格：IN,CACHED,OUT</translation>
    </message>
    <message>
        <source>Take a setting out of a file</source>
        <translation>从文件中移除一项设置</translation>
    </message>
    <message>
        <source>Show which model gets a type of task, and why</source>
        <translation>显示某类任务由哪个模型处理及其原因</translation>
    </message>
    <message>
        <source>Such as test or docs. Without it, every type</source>
        <translation>如 test 或 docs。不指定则为所有类型</translation>
    </message>
    <message>
        <source>List the engines, and whether each is ready</source>
        <translation>列出引擎及其是否就绪</translation>
    </message>
    <message>
        <source>Add a model of another provider. Its key is asked for, or read from stdin</source>
        <translation>添加其他提供商的模型。会询问其密钥，或从 stdin 读取</translation>
    </message>
    <message>
        <source>A name for the new engine</source>
        <translation>新引擎的名称</translation>
    </message>
    <message>
        <source>The provider&apos;s Anthropic-compatible address</source>
        <translation>提供商的 Anthropic 兼容地址</translation>
    </message>
    <message>
        <source>The provider&apos;s name for the model. By default, NAME</source>
        <translation>该模型在提供商处的名称。默认为 NAME</translation>
    </message>
    <message>
        <source>The variable that holds the key, in place of the keyring</source>
        <translation>存放密钥的变量，代替密钥环</translation>
    </message>
    <message>
        <source>The server needs no key</source>
        <translation>服务器不需要密钥</translation>
    </message>
    <message>
        <source>Give an engine a key of its own, kept in the keyring</source>
        <translation>为引擎设置专用密钥，保存在密钥环中</translation>
    </message>
    <message>
        <source>Remove a configured engine, and its key</source>
        <translation>移除已配置的引擎及其密钥</translation>
    </message>
    <message>
        <source>Switch an engine on</source>
        <translation>启用引擎</translation>
    </message>
    <message>
        <source>Switch an engine off</source>
        <translation>停用引擎</translation>
    </message>
    <message>
        <source>Teach your own agent CLIs to drive Cadre</source>
        <translation>教你自己的智能体 CLI 操作 Cadre</translation>
    </message>
    <message>
        <source>Only show what would be written</source>
        <translation>仅显示将写入的内容</translation>
    </message>
    <message>
        <source>Search all runs, transcripts, tasks and messages</source>
        <translation>搜索所有运行、会话记录、任务和消息</translation>
    </message>
    <message>
        <source>Words that must all occur, and phrases in double quotes</source>
        <translation>必须全部出现的词，短语用双引号括起</translation>
    </message>
    <message>
        <source>Only in this agent&apos;s transcripts</source>
        <translation>仅限此智能体的会话记录</translation>
    </message>
    <message>
        <source>Only in runs that are in this state</source>
        <translation>仅限处于此状态的运行</translation>
    </message>
    <message>
        <source>From this day on, such as 2027-01-31</source>
        <translation>从这一天起，如 2027-01-31</translation>
    </message>
    <message>
        <source>Up to and including this day</source>
        <translation>截至这一天（含）</translation>
    </message>
    <message>
        <source>The most hits; by default, 50</source>
        <translation>最多结果数；默认为 50</translation>
    </message>
    <message>
        <source>Follow a run and its transcripts until it ends</source>
        <translation>跟踪运行及其会话记录，直到结束</translation>
    </message>
    <message>
        <source>List the CLIs&apos; own transcripts of your projects that are not imported yet</source>
        <translation>列出各 CLI 自己保存的、属于你的项目且尚未导入的会话记录</translation>
    </message>
    <message>
        <source>Import them</source>
        <translation>导入它们</translation>
    </message>
    <message>
        <source>Save a run as one HTML page or a folder of Markdown, with secrets masked</source>
        <translation>将运行保存为单个 HTML 页面或 Markdown 文件夹，并遮盖机密</translation>
    </message>
    <message>
        <source>The new file or folder</source>
        <translation>新文件或文件夹</translation>
    </message>
    <message>
        <source>By default, html for a path that ends in .html</source>
        <translation>路径以 .html 结尾时默认为 html</translation>
    </message>
    <message>
        <source>Replace a page that exists</source>
        <translation>替换已有页面</translation>
    </message>
    <message>
        <source>Show the disk space that history takes</source>
        <translation>显示历史占用的磁盘空间</translation>
    </message>
    <message>
        <source>Delete a run that has ended, for good</source>
        <translation>永久删除已结束的运行</translation>
    </message>
    <message>
        <source>Even if its work could still land</source>
        <translation>即使其工作仍可合入</translation>
    </message>
    <message>
        <source>An agent&apos;s id, project:NAME for what a project&apos;s agents share, or profile</source>
        <translation>智能体 ID、project:NAME（项目内智能体共享的记忆）或 profile</translation>
    </message>
    <message>
        <source>A memory&apos;s id</source>
        <translation>记忆 ID</translation>
    </message>
    <message>
        <source>How sure it is</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Such as fact, decision, pattern, mistake or lesson</source>
        <translation>如 fact、decision、pattern、mistake 或 lesson</translation>
    </message>
    <message>
        <source>The only project in which it holds</source>
        <translation>仅适用于此项目</translation>
    </message>
    <message>
        <source>Give it before all others</source>
        <translation>优先于其他所有记忆提供</translation>
    </message>
    <message>
        <source>What kind of note it is</source>
        <translation>备注的类型</translation>
    </message>
    <message>
        <source>A sentence or two that stand alone, with the files and commands</source>
        <translation>一两句可独立理解的话，附上相关文件和命令</translation>
    </message>
    <message>
        <source>It holds in every project, not only in this one</source>
        <translation>适用于所有项目，而不只是此项目</translation>
    </message>
    <message>
        <source>The id of a note of your own that this one makes untrue</source>
        <translation>因本条而失效的、你自己的备注的 ID</translation>
    </message>
    <message>
        <source>Keep it for all of this project&apos;s agents that may read what you may</source>
        <translation>共享给此项目中所有能读取你可读内容的智能体</translation>
    </message>
    <message>
        <source>List what is remembered, newest first</source>
        <translation>列出记忆，最新的在前</translation>
    </message>
    <message>
        <source>Find memories, the most relevant first</source>
        <translation>查找记忆，最相关的在前</translation>
    </message>
    <message>
        <source>Words, names or paths</source>
        <translation>词语、名称或路径</translation>
    </message>
    <message>
        <source>Add a memory</source>
        <translation>添加记忆</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>要记住的内容</translation>
    </message>
    <message>
        <source>Change a memory</source>
        <translation>更改记忆</translation>
    </message>
    <message>
        <source>Its new text</source>
        <translation>新的文本</translation>
    </message>
    <message>
        <source>Rank it with the others</source>
        <translation>与其他记忆一同排序</translation>
    </message>
    <message>
        <source>Let it hold in every project</source>
        <translation>使其适用于所有项目</translation>
    </message>
    <message>
        <source>Delete a memory</source>
        <translation>删除记忆</translation>
    </message>
    <message>
        <source>Copy a project&apos;s memory to Claude Code&apos;s memory folder</source>
        <translation>将项目的记忆复制到 Claude Code 的记忆文件夹</translation>
    </message>
    <message>
        <source>Print the prompt that an agent would get</source>
        <translation>输出智能体将收到的提示词</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Show the layers, their budgets and what is left out instead</source>
        <translation>改为显示各层、其预算及被略去的内容</translation>
    </message>
    <message>
        <source>Show your preferences, and those proposed from your comments</source>
        <translation>显示你的偏好，以及根据你的意见提议的偏好</translation>
    </message>
    <message>
        <source>Add a preference</source>
        <translation>添加偏好</translation>
    </message>
    <message>
        <source>Accept the proposal with this id</source>
        <translation>接受此 ID 的提议</translation>
    </message>
    <message>
        <source>Delete the preference or proposal with this id</source>
        <translation>删除此 ID 的偏好或提议</translation>
    </message>
    <message>
        <source>Show what the team did, day by day</source>
        <translation>按天显示团队所做的工作</translation>
    </message>
    <message>
        <source>How far back; by default 7</source>
        <translation>回溯天数；默认为 7</translation>
    </message>
    <message>
        <source>ranges in braces are not supported.</source>
        <translation>不支持在花括号中使用范围。</translation>
    </message>
    <message>
        <source>Use a class, as in [1-3].</source>
        <translation>请使用字符类，如 [1-3]。</translation>
    </message>
    <message>
        <source>a { is never closed.</source>
        <translation>有一个 { 未闭合。</translation>
    </message>
    <message>
        <source>Close it with }, or write \{ for the character itself.</source>
        <translation>请用 } 闭合，或用 \{ 表示该字符本身。</translation>
    </message>
    <message>
        <source>its braces stand for more than %1 patterns.</source>
        <translation>其花括号展开后超过 %1 个模式。</translation>
    </message>
    <message>
        <source>Use a wildcard, or split it up.</source>
        <translation>请使用通配符，或将其拆分。</translation>
    </message>
    <message>
        <source>it holds &quot;..&quot;.</source>
        <translation>其中含有“..”。</translation>
    </message>
    <message>
        <source>Write the path from the top.</source>
        <translation>请从顶层开始写路径。</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>Write a path, such as /knowledge/**.</source>
        <translation>请填写路径，如 /knowledge/**。</translation>
    </message>
    <message>
        <source>it is longer than %1 characters.</source>
        <translation>长度超过 %1 个字符。</translation>
    </message>
    <message>
        <source>Split it up.</source>
        <translation>请将其拆分。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; is not valid: %2</source>
        <translation>模式“%1”无效：%2</translation>
    </message>
    <message>
        <source>named classes are not supported.</source>
        <translation>不支持命名字符类。</translation>
    </message>
    <message>
        <source>List the characters, as in [a-z0-9].</source>
        <translation>请列出字符，如 [a-z0-9]。</translation>
    </message>
    <message>
        <source>a range runs backwards.</source>
        <translation>有一个范围起止颠倒。</translation>
    </message>
    <message>
        <source>Put its lower end first, as in [a-z].</source>
        <translation>请将较小的一端写在前面，如 [a-z]。</translation>
    </message>
    <message>
        <source>a [ is never closed.</source>
        <translation>有一个 [ 未闭合。</translation>
    </message>
    <message>
        <source>Close it with ], or write \[ for the character itself.</source>
        <translation>请用 ] 闭合，或用 \[ 表示该字符本身。</translation>
    </message>
    <message>
        <source>%1(…) is not supported.</source>
        <translation>不支持 %1(…)。</translation>
    </message>
    <message>
        <source>Use braces, as in {a,b}, or a !pattern.</source>
        <translation>请使用花括号（如 {a,b}）或 !pattern。</translation>
    </message>
    <message>
        <source>Task %1 owns &quot;%2&quot;, which is no glob: %3</source>
        <translation>任务 %1 负责的“%2”不是有效的 glob 模式：%3</translation>
    </message>
    <message>
        <source>Task %1 owns &quot;%2&quot;. Give paths inside the project, relative to it.</source>
        <translation>任务 %1 负责“%2”。请给出项目内的相对路径。</translation>
    </message>
    <message>
        <source>Task %1 owns &quot;%2&quot;, which is outside the scope of %3. %4</source>
        <translation>任务 %1 负责的“%2”超出了 %3 的作用域。%4</translation>
    </message>
    <message>
        <source>The plan has no tasks. Give it at least one.</source>
        <translation>计划中没有任务。请至少添加一个。</translation>
    </message>
    <message>
        <source>The plan has more than %1 tasks. Merge some.</source>
        <translation>计划中的任务超过 %1 个。请合并一些。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no task id. Use up to 64 letters, digits, dots, dashes and underscores.</source>
        <translation>“%1”不是有效的任务 ID。请使用字母、数字、点、连字符和下划线，最多 64 个字符。</translation>
    </message>
    <message>
        <source>Two tasks have the id %1.</source>
        <translation>有两个任务的 ID 都是 %1。</translation>
    </message>
    <message>
        <source>Task %1 has no title.</source>
        <translation>任务 %1 没有标题。</translation>
    </message>
    <message>
        <source>Task %1 depends on &quot;%2&quot;, which is not in the plan.</source>
        <translation>任务 %1 依赖的“%2”不在计划中。</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>These tasks depend on each other in a cycle: %1.</source>
        <translation>这些任务存在循环依赖：%1。</translation>
    </message>
    <message>
        <source>The plan is not accepted.</source>
        <translation>计划未被接受。</translation>
    </message>
    <message>
        <source>This run is unchecked: there is no check command, so the score alone decides.</source>
        <translation>此次运行未经检查：没有检查命令，因此仅由得分决定。</translation>
    </message>
    <message>
        <source>Task %1 went over to %2, after this: %3</source>
        <translation>任务 %1 已转交给 %2，起因：%3</translation>
    </message>
    <message>
        <source>Task %1 (%2)</source>
        <translation>任务 %1（%2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Task %1 changed nothing in round %2.</source>
        <translation>任务 %1 在第 %2 轮未做任何更改。</translation>
    </message>
    <message>
        <source>The planner gave no plan, though it was asked twice.</source>
        <translation>已询问两次，规划者仍未给出计划。</translation>
    </message>
    <message>
        <source>The reviewer gave no verdict.</source>
        <translation>评审者未给出结论。</translation>
    </message>
    <message>
        <source>The reviewer gave no verdict, though it was asked twice. %1</source>
        <translation>已询问两次，评审者仍未给出结论。%1</translation>
    </message>
    <message>
        <source>Task %1 conflicts with the run&apos;s other work in %2, and %3 did not resolve it.</source>
        <translation>任务 %1 与本次运行的其他工作在 %2 中冲突，%3 未能解决。</translation>
    </message>
    <message>
        <source>Keep the run&apos;s side</source>
        <translation>保留运行的版本</translation>
    </message>
    <message>
        <source>Take the task&apos;s side</source>
        <translation>采用任务的版本</translation>
    </message>
    <message>
        <source>Round %1 changed nothing.</source>
        <translation>第 %1 轮没有任何更改。</translation>
    </message>
    <message>
        <source>Round %1 only went back to an earlier state.</source>
        <translation>第 %1 轮只是退回了先前的状态。</translation>
    </message>
    <message>
        <source>The read rule %1 hides it from %2.</source>
        <translation>读取规则 %1 对 %2 隐藏了它。</translation>
    </message>
    <message>
        <source>The read rule %1 lets %2 read it.</source>
        <translation>读取规则 %1 允许 %2 读取它。</translation>
    </message>
    <message>
        <source>The write rule %1 keeps %2 from writing it.</source>
        <translation>写入规则 %1 禁止 %2 写入它。</translation>
    </message>
    <message>
        <source>The write rule %1 opens it to %2.</source>
        <translation>写入规则 %1 允许 %2 写入它。</translation>
    </message>
    <message>
        <source>It is outside the read scope of %1, which is: %2.</source>
        <translation>它不在 %1 的读取作用域内，该作用域为：%2。</translation>
    </message>
    <message>
        <source>It is outside the write scope of %1, which is: %2.</source>
        <translation>它不在 %1 的写入作用域内，该作用域为：%2。</translation>
    </message>
    <message>
        <source>It is outside the company.</source>
        <translation>它在公司之外。</translation>
    </message>
    <message>
        <source>No scope reaches another agent&apos;s memory, or writes its own.</source>
        <translation>任何作用域都不能访问其他智能体的记忆，也不能写入自己的记忆。</translation>
    </message>
    <message>
        <source>No scope reaches %1.</source>
        <translation>任何作用域都不能访问 %1。</translation>
    </message>
    <message>
        <source>No wildcard reaches /secrets: only a rule that begins with /secrets does.</source>
        <translation>通配符不会匹配 /secrets：只有以 /secrets 开头的规则才能匹配。</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>被 %1 阻塞</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Waits for %1, which also owns %2</source>
        <translation>等待 %1，它也负责 %2</translation>
    </message>
    <message>
        <source>The run was interrupted</source>
        <translation>运行已中断</translation>
    </message>
    <message>
        <source>The run is paused</source>
        <translation>运行已暂停</translation>
    </message>
    <message>
        <source>Waits for a free agent</source>
        <translation>等待空闲的智能体</translation>
    </message>
    <message>
        <source>Resolves a conflict in %1</source>
        <translation>正在解决 %1 中的冲突</translation>
    </message>
    <message>
        <source>Waits for your answer</source>
        <translation>等待你回答</translation>
    </message>
    <message>
        <source>Changed nothing</source>
        <translation>没有更改</translation>
    </message>
    <message>
        <source>Add one with: cadre agent add</source>
        <translation>添加一个：cadre agent add</translation>
    </message>
    <message>
        <source>Its agents are: %1.</source>
        <translation>智能体有：%1。</translation>
    </message>
    <message>
        <source>Add one with: cadre project add FOLDER</source>
        <translation>添加一个：cadre project add FOLDER</translation>
    </message>
    <message>
        <source>Its projects are: %1.</source>
        <translation>其项目有：%1。</translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation>检查未通过。</translation>
    </message>
    <message>
        <source>The score %1 is below the threshold of %2.</source>
        <translation>得分 %1 低于合格分 %2。</translation>
    </message>
    <message>
        <source>Blocking: %1</source>
        <translation>阻断性问题：%1</translation>
    </message>
    <message>
        <source>Task %1 failed: %2</source>
        <translation>任务 %1 失败：%2</translation>
    </message>
    <message>
        <source>The address of the engine &quot;%1&quot; is no http or https URL.</source>
        <translation>引擎“%1”的地址不是 http 或 https URL。</translation>
    </message>
    <message>
        <source>Correct base_url in config.yaml, or the address in your environment.</source>
        <translation>请更正 config.yaml 中的 base_url 或环境变量中的地址。</translation>
    </message>
    <message>
        <source>Cannot move the login to %1.</source>
        <translation>无法将登录信息移至 %1。</translation>
    </message>
    <message>
        <source>Sign out, and in again.</source>
        <translation>请退出后重新登录。</translation>
    </message>
    <message>
        <source>The API key in your environment is withheld.</source>
        <translation>环境变量中的 API 密钥已停用。</translation>
    </message>
    <message>
        <source>The API key in your keyring is withheld.</source>
        <translation>密钥环中的 API 密钥已停用。</translation>
    </message>
    <message>
        <source>Billed by %1 to the key in config.yaml.</source>
        <translation>由 %1 向 config.yaml 中的密钥计费。</translation>
    </message>
    <message>
        <source>Billed by %1 to the API key that you gave this engine.</source>
        <translation>由 %1 向你为此引擎提供的 API 密钥计费。</translation>
    </message>
    <message>
        <source>Billed by %1 to the API key in your environment (%2), not to a subscription.</source>
        <translation>由 %1 向环境变量（%2）中的 API 密钥计费，不计入订阅。</translation>
    </message>
    <message>
        <source>Billed to the %1 subscription that you signed in with.</source>
        <translation>费用计入你登录的 %1 订阅。</translation>
    </message>
    <message>
        <source>Billed to the subscription behind %1.</source>
        <translation>费用计入 %1 对应的订阅。</translation>
    </message>
    <message>
        <source>It uses the server at %1, with no key.</source>
        <translation>它使用位于 %1 的服务器，不带密钥。</translation>
    </message>
    <message>
        <source>Billed to whichever account %1 uses by itself.</source>
        <translation>费用计入 %1 自行使用的账户。</translation>
    </message>
    <message>
        <source>Nobody is billed until you sign in or set %1.</source>
        <translation>在你登录或设置 %1 之前不会计费。</translation>
    </message>
    <message>
        <source>Nobody is billed until you set %1.</source>
        <translation>在你设置 %1 之前不会计费。</translation>
    </message>
    <message>
        <source>%1 has no API key.</source>
        <translation>%1 没有 API 密钥。</translation>
    </message>
    <message>
        <source>Stop withholding its key.</source>
        <translation>请恢复使用其密钥。</translation>
    </message>
    <message>
        <source>Give it one on the Engines page or with `cadre models key %1`, or set %2.</source>
        <translation>请在“引擎”页面或用 `cadre models key %1` 提供密钥，或设置 %2。</translation>
    </message>
    <message>
        <source>Or stop withholding the API key.</source>
        <translation>或恢复使用 API 密钥。</translation>
    </message>
    <message>
        <source>Or set %1.</source>
        <translation>或设置 %1。</translation>
    </message>
    <message>
        <source>%1 is not signed in for Cadre&apos;s agents, and has no API key.</source>
        <translation>%1 尚未为 Cadre 的智能体登录，也没有 API 密钥。</translation>
    </message>
    <message>
        <source>Press Sign in, or run: cadre login %1.</source>
        <translation>请点击“登录”，或运行：cadre login %1。</translation>
    </message>
    <message>
        <source>Cannot make the link %1 to the login.</source>
        <translation>无法创建指向登录信息的链接 %1。</translation>
    </message>
    <message>
        <source>The key of the engine &quot;%1&quot; is not at hand.</source>
        <translation>无法获取引擎“%1”的密钥。</translation>
    </message>
    <message>
        <source>Set %1, or unlock the keyring and run: cadre models key %2</source>
        <translation>请设置 %1，或解锁密钥环后运行：cadre models key %2</translation>
    </message>
    <message>
        <source>opencode could not start the team&apos;s tools (cadre mcp). Try: cadre doctor</source>
        <translation>opencode 无法启动团队工具（cadre mcp）。请尝试：cadre doctor</translation>
    </message>
    <message>
        <source>A request to the model failed (%1). Trying again.</source>
        <translation>模型请求失败（%1）。正在重试。</translation>
    </message>
    <message>
        <source>opencode has no model to use.</source>
        <translation>opencode 没有可用的模型。</translation>
    </message>
    <message>
        <source>Set OPENCODE_API_KEY, or give engines.%1 in config.yaml a base_url, or a provider&apos;s key under `env`.</source>
        <translation>请设置 OPENCODE_API_KEY，或在 config.yaml 中为 engines.%1 指定 base_url，或在其 `env` 下填写提供商的密钥。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; acted without asking (%2), so it was stopped.</source>
        <translation>引擎“%1”未经询问就执行了操作（%2），已被停止。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; ended without a result.</source>
        <translation>引擎“%1”已结束，但没有结果。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; failed: %2</source>
        <translation>引擎“%1”失败：%2</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; has no valid key (%2). Give it one in config.yaml, under engines.%1.env.</source>
        <translation>引擎“%1”没有有效的密钥（%2）。请在 config.yaml 的 engines.%1.env 下提供。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; does not speak version 1 of ACP.</source>
        <translation>引擎“%1”不支持 ACP 版本 1。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; cannot go on with a conversation.</source>
        <translation>引擎“%1”无法继续已有对话。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; was interrupted.</source>
        <translation>引擎“%1”已中断。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; stopped early (%2).</source>
        <translation>引擎“%1”提前停止（%2）。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; stopped without an answer, at a tool call that failed or was refused.</source>
        <translation>引擎“%1”在一次工具调用失败或被拒绝后停止，没有给出回答。</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>它没有给出原因。</translation>
    </message>
    <message>
        <source>Claude Code ended without a result.</source>
        <translation>Claude Code 已结束，但没有结果。</translation>
    </message>
    <message>
        <source>Claude Code could not start the team&apos;s tools (cadre mcp). Try: cadre doctor</source>
        <translation>Claude Code 无法启动团队工具（cadre mcp）。请尝试：cadre doctor</translation>
    </message>
    <message>
        <source>Your MCP server &quot;%1&quot; did not start in the sandbox. It may need a folder under `mounts` in config.yaml.</source>
        <translation>你的 MCP 服务器“%1”未能在沙箱中启动。可能需要在 config.yaml 的 `mounts` 下添加文件夹。</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation>服务器返回 %1</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>A request to the model failed (%1). Trying again, %2 of %3.</source>
        <translation>模型请求失败（%1）。正在重试，第 %2 次，共 %3 次。</translation>
    </message>
    <message>
        <source>Claude Code was interrupted.</source>
        <translation>Claude Code 已中断。</translation>
    </message>
    <message>
        <source>Claude Code failed: %1</source>
        <translation>Claude Code 失败：%1</translation>
    </message>
    <message>
        <source>Claude Code refused the agent&apos;s call to %1.</source>
        <translation>Claude Code 拒绝了智能体对 %1 的调用。</translation>
    </message>
    <message>
        <source>Claude Code has reached the limit of its plan (%1).</source>
        <translation>Claude Code 已达到套餐限额（%1）。</translation>
    </message>
    <message>
        <source>Claude Code has no valid key or login (%1). Check ANTHROPIC_API_KEY, or sign in with: cadre login</source>
        <translation>Claude Code 没有有效的密钥或登录信息（%1）。请检查 ANTHROPIC_API_KEY，或登录：cadre login</translation>
    </message>
    <message>
        <source>The account behind Claude Code has no credit left (%1). Add some, then resume the run.</source>
        <translation>Claude Code 所用账户的余额已用完（%1）。请充值后继续运行。</translation>
    </message>
    <message>
        <source>%1 ended without a result.</source>
        <translation>%1 已结束，但没有结果。</translation>
    </message>
    <message>
        <source>%1 was interrupted.</source>
        <translation>%1 已中断。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>%1 has no valid key or login (%2). Renew it on the Engines page, or see: cadre doctor</source>
        <translation>%1 没有有效的密钥或登录信息（%2）。请在“引擎”页面更新，或查看：cadre doctor</translation>
    </message>
    <message>
        <source>The account behind %1 has no credit left (%2). Add some, then resume the run.</source>
        <translation>%1 所用账户的余额已用完（%2）。请充值后继续运行。</translation>
    </message>
    <message>
        <source>%1 has reached the limit of its plan (%2).</source>
        <translation>%1 已达到套餐限额（%2）。</translation>
    </message>
    <message>
        <source>Codex reads files with shell commands, so an agent with `fs` has `terminal` too, inside its scope.</source>
        <translation>Codex 通过 shell 命令读取文件，因此拥有 `fs` 的智能体在其作用域内也拥有 `terminal`。</translation>
    </message>
    <message>
        <source>It was not allowed.</source>
        <translation>未获允许。</translation>
    </message>
    <message>
        <source>Its own sandbox does not start inside Cadre&apos;s, so no command ran. Do not switch it on.</source>
        <translation>它自带的沙箱无法在 Cadre 的沙箱内启动，因此未运行任何命令。请勿启用。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; did not start in the sandbox.</source>
        <translation>MCP 服务器“%1”未能在沙箱中启动。</translation>
    </message>
    <message>
        <source>Cursor did not say how many tokens it used, so no budget counts them.</source>
        <translation>Cursor 未报告 Token 用量，因此不计入任何预算。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; is switched off.</source>
        <translation>引擎“%1”已停用。</translation>
    </message>
    <message>
        <source>Choose another, or switch it on: on the Engines page, or with engines.%1.enabled in config.yaml.</source>
        <translation>请选择其他引擎，或在“引擎”页面或通过 config.yaml 中的 engines.%1.enabled 启用它。</translation>
    </message>
    <message>
        <source>%1 does not run in the sandbox: %2</source>
        <translation>%1 无法在沙箱中运行：%2</translation>
    </message>
    <message>
        <source>Install it again.</source>
        <translation>请重新安装。</translation>
    </message>
    <message>
        <source>Billed by the provider whose address or key this engine is given.</source>
        <translation>由此引擎所配地址或密钥的提供商计费。</translation>
    </message>
    <message>
        <source>Cadre gives this program no login, and no key but the one that you gave it.</source>
        <translation>Cadre 不向此程序提供登录信息，除你指定的密钥外也不提供其他密钥。</translation>
    </message>
    <message>
        <source>%1 no longer accepts its login.</source>
        <translation>%1 的登录已失效。</translation>
    </message>
    <message>
        <source>Sign in again, with: cadre login %1</source>
        <translation>请重新登录：cadre login %1</translation>
    </message>
    <message>
        <source>Choose one of %1, or add it under `engines` in config.yaml.</source>
        <translation>请从 %1 中选择一个，或将其添加到 config.yaml 的 `engines` 下。</translation>
    </message>
    <message>
        <source>Give its full path in config.yaml, as engines.%1.command.</source>
        <translation>请在 config.yaml 的 engines.%1.command 中填写其完整路径。</translation>
    </message>
    <message>
        <source>If it is not installed, run: %1</source>
        <translation>如果尚未安装，请运行：%1</translation>
    </message>
    <message>
        <source>The project&apos;s %1 is behind a link, so Cadre cannot keep this engine from running what it names.</source>
        <translation>项目的 %1 需经链接访问，因此 Cadre 无法阻止此引擎运行其中指定的内容。</translation>
    </message>
    <message>
        <source>Replace the link, or use another engine.</source>
        <translation>请替换该链接，或使用其他引擎。</translation>
    </message>
    <message>
        <source>A request to the model failed (%1).</source>
        <translation>模型请求失败（%1）。</translation>
    </message>
    <message>
        <source>The conversation was compacted.</source>
        <translation>对话已压缩。</translation>
    </message>
    <message>
        <source>The turn was interrupted.</source>
        <translation>回合已中断。</translation>
    </message>
    <message>
        <source>The conversation was rewound to an earlier message.</source>
        <translation>对话已回退到较早的消息。</translation>
    </message>
    <message>
        <source>[an image]</source>
        <translation>[图片]</translation>
    </message>
    <message>
        <source>Damaged lines in %1 were left out: %2 (line %3).</source>
        <translation>已略过 %1 中损坏的行：%2 行（第 %3 行）。</translation>
    </message>
    <message>
        <source>The last line of %1 was half-written, and was left out.</source>
        <translation>%1 的最后一行不完整，已略过。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not a transcript that Claude Code, Codex or Gemini CLI saved.</source>
        <translation>%1 不是 Claude Code、Codex 或 Gemini CLI 保存的会话记录。</translation>
    </message>
    <message>
        <source>They keep them in ~/.claude/projects, ~/.codex/sessions and ~/.gemini/tmp.</source>
        <translation>它们的会话记录位于 ~/.claude/projects、~/.codex/sessions 和 ~/.gemini/tmp。</translation>
    </message>
    <message>
        <source>%1 holds no conversation.</source>
        <translation>%1 中没有对话。</translation>
    </message>
    <message>
        <source>Records of unknown kinds were left out: %1.</source>
        <translation>已略过未知类型的记录：%1。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; has the protocol &quot;%2&quot;, which this version of Cadre does not support.</source>
        <translation>引擎“%1”使用协议“%2”，此版本的 Cadre 不支持。</translation>
    </message>
    <message>
        <source>The agent asks for permission: %1</source>
        <translation>智能体请求权限：%1</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more characters</source>
        <translation>
            <numerusform>…还有 %n 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; cannot be set to the model &quot;%2&quot;, so it uses its own choice.</source>
        <translation>引擎“%1”无法设为模型“%2”，将自行选择模型。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; cannot be set to the effort &quot;%2&quot;, so it works as usual.</source>
        <translation>引擎“%1”无法设为推理强度“%2”，将照常工作。</translation>
    </message>
    <message>
        <source>Name its program in config.yaml, as in: command: [/path/to/agent]</source>
        <translation>请在 config.yaml 中指定其程序，例如：command: [/path/to/agent]</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; cannot ask for permission, so it may only read.</source>
        <translation>引擎“%1”无法请求权限，因此只能读取。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>%1 is in the way of the engine&apos;s own files.</source>
        <translation>%1 占用了引擎自身文件的位置。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已被停止。</translation>
    </message>
    <message>
        <source>This engine takes no message in mid-turn, so it waits for the next turn.</source>
        <translation>此引擎不能在回合中途接收消息，消息将等到下一回合。</translation>
    </message>
    <message>
        <source>Nobody is there to ask.</source>
        <translation>没有可询问的人。</translation>
    </message>
    <message>
        <source>It was cancelled before it started.</source>
        <translation>开始前已被取消。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; has no login.</source>
        <translation>引擎“%1”不支持登录。</translation>
    </message>
    <message>
        <source>Give it a key on the Engines page, or with `cadre models key`.</source>
        <translation>请在“引擎”页面或用 `cadre models key` 为它提供密钥。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1 private.</source>
        <translation>无法将文件夹 %1 设为私有。</translation>
    </message>
    <message>
        <source>Signing in was cancelled.</source>
        <translation>登录已取消。</translation>
    </message>
    <message>
        <source>Signing in failed: %1</source>
        <translation>登录失败：%1</translation>
    </message>
    <message>
        <source>%1 saved no login in %2.</source>
        <translation>%1 未在 %2 中保存登录信息。</translation>
    </message>
    <message>
        <source>Try again, or set %1.</source>
        <translation>请重试，或设置 %1。</translation>
    </message>
    <message>
        <source>Cannot remove the login in %1.</source>
        <translation>无法移除 %1 中的登录信息。</translation>
    </message>
    <message>
        <source>Remove that folder yourself.</source>
        <translation>请自行删除该文件夹。</translation>
    </message>
    <message>
        <source>Your MCP servers were left out: %1. To run them in the sandbox, set engines.%2.user_mcp to true in config.yaml.</source>
        <translation>未加载你的 MCP 服务器：%1。要在沙箱中运行它们，请在 config.yaml 中将 engines.%2.user_mcp 设为 true。</translation>
    </message>
    <message>
        <source>Your hooks were left out: %1. To run them in the sandbox, set engines.%2.user_hooks to true in config.yaml.</source>
        <translation>未加载你的钩子：%1。要在沙箱中运行它们，请在 config.yaml 中将 engines.%2.user_hooks 设为 true。</translation>
    </message>
    <message>
        <source>Your plugins do not run in the sandbox, and were left out: %1.</source>
        <translation>你的插件不在沙箱中运行，因此未加载：%1。</translation>
    </message>
    <message>
        <source>The branch %1 is checked out more than once: %2.</source>
        <translation>分支 %1 在多处检出：%2。</translation>
    </message>
    <message>
        <source>Switch all but one of them to another branch.</source>
        <translation>请只保留一处，将其余切换到其他分支。</translation>
    </message>
    <message>
        <source>The branch %1 is checked out in %2, which is missing.</source>
        <translation>分支 %1 检出于 %2，但该位置已不存在。</translation>
    </message>
    <message>
        <source>Bring it back, or run git worktree prune.</source>
        <translation>请恢复它，或运行 git worktree prune。</translation>
    </message>
    <message>
        <source>The work changes %1, which git would run as %2.</source>
        <translation>这项工作更改了 %1，而 git 会将其作为 %2 运行。</translation>
    </message>
    <message>
        <source>Land it on a new branch, read that file, and merge the branch yourself.</source>
        <translation>请合入到新分支，查看该文件后自行合并分支。</translation>
    </message>
    <message>
        <source>The checkout %1 has uncommitted files that would be overwritten: %2.</source>
        <translation>检出目录 %1 中有未提交的文件会被覆盖：%2。</translation>
    </message>
    <message>
        <source>Commit, stash or move them, then try again. Nothing was changed.</source>
        <translation>请提交、贮藏或移走它们后重试。未做任何更改。</translation>
    </message>
    <message>
        <source>The branch %1 has gained commits since it was made, so it stays.</source>
        <translation>分支 %1 创建后有了新提交，因此予以保留。</translation>
    </message>
    <message>
        <source>Delete it with git if you no longer want it.</source>
        <translation>如不再需要，请用 git 删除。</translation>
    </message>
    <message>
        <source>Git failed in the worktree %1: %2</source>
        <translation>Git 在工作树 %1 中失败：%2</translation>
    </message>
    <message>
        <source>%1 cannot be committed as a file.</source>
        <translation>%1 无法作为文件提交。</translation>
    </message>
    <message>
        <source>A git filter damaged the changes in %1.</source>
        <translation>某个 git 过滤器损坏了 %1 中的更改。</translation>
    </message>
    <message>
        <source>Cannot tell which files of %1 to copy: %2</source>
        <translation>无法确定要复制 %1 中的哪些文件：%2</translation>
    </message>
    <message>
        <source>Cannot copy %1 into the worktree: %2.</source>
        <translation>无法将 %1 复制到工作树：%2。</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>模式 %1</translation>
    </message>
    <message>
        <source>A binary file changed.</source>
        <translation>二进制文件已更改。</translation>
    </message>
    <message>
        <source>The change is too large to show.</source>
        <translation>更改过大，无法显示。</translation>
    </message>
    <message>
        <source>Cannot copy %1 to %2: %3.</source>
        <translation>无法将 %1 复制到 %2：%3。</translation>
    </message>
    <message>
        <source>%1 belongs to the submodule %2.</source>
        <translation>%1 属于子模块 %2。</translation>
    </message>
    <message>
        <source>%1 is not in the project of this run.</source>
        <translation>%1 不在本次运行的项目中。</translation>
    </message>
    <message>
        <source>%1 is a symlink, which could point out of the company folder.</source>
        <translation>%1 是符号链接，可能指向公司文件夹之外。</translation>
    </message>
    <message>
        <source>A change to %1 could widen a scope or alter a check.</source>
        <translation>更改 %1 可能扩大作用域或改变检查。</translation>
    </message>
    <message>
        <source>%1 would replace files that may not be removed.</source>
        <translation>%1 会替换不允许删除的文件。</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>已搁置：%1</translation>
    </message>
    <message>
        <source>git %1 failed: %2</source>
        <translation>git %1 失败：%2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Cannot copy the hook %1.</source>
        <translation>无法复制钩子 %1。</translation>
    </message>
    <message>
        <source>The commit hooks cannot run, because a scope hides %1.</source>
        <translation>某个作用域隐藏了 %1，提交钩子无法运行。</translation>
    </message>
    <message>
        <source>Agents will not have these submodules, which are not checked out: %1. To give them these, run git submodule update --init --recursive.</source>
        <translation>以下子模块未检出，智能体无法使用：%1。如需提供，请运行 git submodule update --init --recursive。</translation>
    </message>
    <message>
        <source>No commit hook will run: core.hooksPath names %1, which is missing.</source>
        <translation>不会运行任何提交钩子：core.hooksPath 指定的 %1 不存在。</translation>
    </message>
    <message>
        <source>The branch %1 moved during the landing.</source>
        <translation>分支 %1 在合入期间发生了变动。</translation>
    </message>
    <message>
        <source>Land again.</source>
        <translation>请重新合入。</translation>
    </message>
    <message>
        <source>Revert the commit %1 yourself.</source>
        <translation>请自行还原提交 %1。</translation>
    </message>
    <message>
        <source>This landing changed nothing, because %1 held the work already.</source>
        <translation>%1 已包含这项工作，因此本次合入没有任何更改。</translation>
    </message>
    <message>
        <source>The branch %1 exists already.</source>
        <translation>分支 %1 已存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a branch.</source>
        <translation>“%1”不能用作分支名称。</translation>
    </message>
    <message>
        <source>Use letters, digits, dashes and slashes.</source>
        <translation>请使用字母、数字、连字符和斜杠。</translation>
    </message>
    <message>
        <source>The run started from the branch %1.</source>
        <translation>运行始于分支 %1。</translation>
    </message>
    <message>
        <source>Cadre&apos;s copy of the repository, %1, no longer knows this landing.</source>
        <translation>Cadre 的仓库副本 %1 中已没有此次合入的记录。</translation>
    </message>
    <message>
        <source>Land on a new branch instead.</source>
        <translation>请改为合入到新分支。</translation>
    </message>
    <message>
        <source>The run did not start from a branch, so there is none to merge into.</source>
        <translation>运行并非始于某个分支，因此没有可合并到的分支。</translation>
    </message>
    <message>
        <source>The branch %1 no longer exists.</source>
        <translation>分支 %1 已不存在。</translation>
    </message>
    <message>
        <source>Check that git commit can sign here, then try again. The work is kept.</source>
        <translation>请确认 git commit 能在此处签名，然后重试。工作已保留。</translation>
    </message>
    <message>
        <source>The branch %1 has changed, and conflicts in: %2. Nothing was changed.</source>
        <translation>分支 %1 已变化，以下文件有冲突：%2。未做任何更改。</translation>
    </message>
    <message>
        <source>The company folder has changed, and conflicts in: %1. Nothing was changed.</source>
        <translation>公司文件夹已变化，以下文件有冲突：%1。未做任何更改。</translation>
    </message>
    <message>
        <source>Put those files back as they were, then try again.</source>
        <translation>请将这些文件恢复原样后重试。</translation>
    </message>
    <message>
        <source>The commit-msg hook left no message.</source>
        <translation>commit-msg 钩子没有留下提交信息。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>The company folder %1 has changes that would be overwritten: %2.</source>
        <translation>公司文件夹 %1 中有更改会被覆盖：%2。</translation>
    </message>
    <message>
        <source>Move them away, then try again. Nothing was changed.</source>
        <translation>请移走它们后重试。未做任何更改。</translation>
    </message>
    <message>
        <source>git merge-tree failed: %1</source>
        <translation>git merge-tree 失败：%1</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>无法在 %1 中写入：%2。</translation>
    </message>
    <message>
        <source>Cannot read Cadre&apos;s copy of the repository: %1.</source>
        <translation>无法读取 Cadre 的仓库副本：%1。</translation>
    </message>
    <message>
        <source>%1 holds unsaved work of run %2. Take what you need, then delete that folder.</source>
        <translation>%1 中有运行 %2 未保存的工作。请取出所需内容后删除该文件夹。</translation>
    </message>
    <message>
        <source>%1 has files that were edited by hand: %2.</source>
        <translation>%1 中有手动编辑过的文件：%2。</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 正在使用中。</translation>
    </message>
    <message>
        <source>No worktree can be locked in %1.</source>
        <translation>无法在 %1 中锁定任何工作树。</translation>
    </message>
    <message>
        <source>Check that the folder is writable and the disk is not full.</source>
        <translation>请确认文件夹可写且磁盘未满。</translation>
    </message>
    <message>
        <source>The repository %1 has no remote to push to.</source>
        <translation>仓库 %1 没有可推送的远程仓库。</translation>
    </message>
    <message>
        <source>Add one named origin, or land on a branch.</source>
        <translation>请添加名为 origin 的远程仓库，或合入到分支。</translation>
    </message>
    <message>
        <source>A pull request needs the GitHub CLI, gh, which was not found.</source>
        <translation>拉取请求需要 GitHub CLI（gh），但未找到。</translation>
    </message>
    <message>
        <source>Install it and run gh auth login, or land on a branch.</source>
        <translation>请安装后运行 gh auth login，或合入到分支。</translation>
    </message>
    <message>
        <source>gh %1 failed: %2</source>
        <translation>gh %1 失败：%2</translation>
    </message>
    <message>
        <source>The branch %1 is pushed. Put that right and land again.</source>
        <translation>分支 %1 已推送。请解决该问题后重新合入。</translation>
    </message>
    <message>
        <source>The branch %1 has gained commits on %2, so its pull request stays.</source>
        <translation>分支 %1 在 %2 上有了新提交，因此保留其拉取请求。</translation>
    </message>
    <message>
        <source>Close it yourself if you no longer want it.</source>
        <translation>如不再需要，请自行关闭。</translation>
    </message>
    <message>
        <source>%1 is not a git repository.</source>
        <translation>%1 不是 git 仓库。</translation>
    </message>
    <message>
        <source>Run git init there and commit its files, then try again.</source>
        <translation>请在该处运行 git init 并提交文件，然后重试。</translation>
    </message>
    <message>
        <source>The repository %1 has no commits yet, and agents start from a commit.</source>
        <translation>仓库 %1 还没有提交，而智能体需要从某个提交开始。</translation>
    </message>
    <message>
        <source>Commit its files, then try again.</source>
        <translation>请提交其中的文件后重试。</translation>
    </message>
    <message>
        <source>Git cannot work in %1: %2</source>
        <translation>Git 无法在 %1 中工作：%2</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Check its path.</source>
        <translation>请检查其路径。</translation>
    </message>
    <message>
        <source>The repository %1 names its objects with SHA-256, which Cadre cannot read.</source>
        <translation>仓库 %1 使用 SHA-256 命名对象，Cadre 无法读取。</translation>
    </message>
    <message>
        <source>Use a SHA-1 repository.</source>
        <translation>请使用 SHA-1 仓库。</translation>
    </message>
    <message>
        <source>Git gave an unexpected answer in %1.</source>
        <translation>Git 在 %1 中返回了意外的结果。</translation>
    </message>
    <message>
        <source>Cadre needs git 2.38 or newer.</source>
        <translation>Cadre 需要 git 2.38 或更高版本。</translation>
    </message>
    <message>
        <source>First commit</source>
        <translation>首次提交</translation>
    </message>
    <message>
        <source>There was no file %1 at that moment.</source>
        <translation>当时不存在文件 %1。</translation>
    </message>
    <message>
        <source>%1 is too large to show.</source>
        <translation>%1 过大，无法显示。</translation>
    </message>
    <message>
        <source>No branch is checked out, so the result can only land on a new branch.</source>
        <translation>未检出任何分支，因此结果只能合入到新分支。</translation>
    </message>
    <message>
        <source>The project %1 has no folder on this machine.</source>
        <translation>项目 %1 在本机上没有文件夹。</translation>
    </message>
    <message>
        <source>The folder of the project %1, %2, is missing.</source>
        <translation>项目 %1 的文件夹 %2 不存在。</translation>
    </message>
    <message>
        <source>Say where it is now: cadre project set %1 --folder FOLDER</source>
        <translation>请指定其当前位置：cadre project set %1 --folder FOLDER</translation>
    </message>
    <message>
        <source>The worktree %1 has been deleted.</source>
        <translation>工作树 %1 已被删除。</translation>
    </message>
    <message>
        <source>Run the task again.</source>
        <translation>请重新运行该任务。</translation>
    </message>
    <message>
        <source>What %1 held at the start is no longer known.</source>
        <translation>已无法得知 %1 最初的内容。</translation>
    </message>
    <message>
        <source>Its files are kept.</source>
        <translation>其文件已保留。</translation>
    </message>
    <message>
        <source>Claude Code shortens the name of so long a path as %1.</source>
        <translation>对于 %1 这样长的路径，Claude Code 会缩短其名称。</translation>
    </message>
    <message>
        <source>Copy the output of `cadre memory list project:%1` there yourself.</source>
        <translation>请自行将 `cadre memory list project:%1` 的输出复制到该处。</translation>
    </message>
    <message>
        <source>The project %1 has no memories yet.</source>
        <translation>项目 %1 还没有记忆。</translation>
    </message>
    <message>
        <source>Add one with: cadre memory add project:%1 TEXT</source>
        <translation>添加一条：cadre memory add project:%1 TEXT</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>They are over the budget, or outside the scope.</source>
        <translation>它们超出预算，或不在作用域内。</translation>
    </message>
    <message>
        <source>It does not fit in the budget of %1 tokens.</source>
        <translation>它超出了 %1 Token 的预算。</translation>
    </message>
    <message>
        <source>A file of memories was left out. %1</source>
        <translation>已略过一个记忆文件。%1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知识</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>其他运行</translation>
    </message>
    <message>
        <source>The project&apos;s instructions</source>
        <translation>项目指令</translation>
    </message>
    <message>
        <source>How agents work</source>
        <translation>智能体的工作方式</translation>
    </message>
    <message numerus="yes">
        <source>%n further memories</source>
        <translation>
            <numerusform>另外 %n 条记忆</numerusform>
        </translation>
    </message>
    <message>
        <source>They rank too low.</source>
        <translation>它们的排名太低。</translation>
    </message>
    <message>
        <source>%1 from other projects</source>
        <translation>%1 条来自其他项目</translation>
    </message>
    <message>
        <source>They are not marked as general.</source>
        <translation>它们未标记为通用。</translation>
    </message>
    <message>
        <source>Its author could read files that are hidden from this agent.</source>
        <translation>其作者能读取对此智能体隐藏的文件。</translation>
    </message>
    <message>
        <source>It is behind a link, which could lead out of the scope.</source>
        <translation>它需经链接访问，而链接可能指向作用域之外。</translation>
    </message>
    <message>
        <source>It is for other roles: %1.</source>
        <translation>它适用于其他角色：%1。</translation>
    </message>
    <message>
        <source>%1, in full</source>
        <translation>%1（全文）</translation>
    </message>
    <message>
        <source>This is not a list of memories.</source>
        <translation>这不是记忆列表。</translation>
    </message>
    <message>
        <source>Write `memories:` and under it a line `- content: TEXT` for each.</source>
        <translation>请写上 `memories:`，并在其下为每条记忆写一行 `- content: TEXT`。</translation>
    </message>
    <message>
        <source>This memory has no text.</source>
        <translation>这条记忆没有文本。</translation>
    </message>
    <message>
        <source>Write it as `- TEXT`, or give it a line `%1: TEXT`.</source>
        <translation>请写成 `- TEXT`，或为它添加一行 `%1: TEXT`。</translation>
    </message>
    <message>
        <source>A memory holds in one project, or in all.</source>
        <translation>一条记忆要么适用于一个项目，要么适用于所有项目。</translation>
    </message>
    <message>
        <source>Write `project: NAME`, or remove the line.</source>
        <translation>请写成 `project: NAME`，或删除该行。</translation>
    </message>
    <message>
        <source>This is neither on nor off.</source>
        <translation>此值既不是开也不是关。</translation>
    </message>
    <message>
        <source>Another program keeps changing %1.</source>
        <translation>另一个程序在不断更改 %1。</translation>
    </message>
    <message>
        <source>The index %1 cannot be used: %2</source>
        <translation>索引 %1 无法使用：%2</translation>
    </message>
    <message>
        <source>The memory is empty.</source>
        <translation>记忆内容为空。</translation>
    </message>
    <message>
        <source>Say what to remember.</source>
        <translation>请说明要记住什么。</translation>
    </message>
    <message>
        <source>A memory holds at most %1 characters.</source>
        <translation>一条记忆最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Keep each to one fact.</source>
        <translation>每条只记一个事实。</translation>
    </message>
    <message>
        <source>There is no memory “%1”.</source>
        <translation>记忆“%1”不存在。</translation>
    </message>
    <message>
        <source>It may have been deleted.</source>
        <translation>它可能已被删除。</translation>
    </message>
    <message>
        <source>The user has pinned %1.</source>
        <translation>用户已置顶 %1。</translation>
    </message>
    <message>
        <source>Only they can change it.</source>
        <translation>只有用户才能更改它。</translation>
    </message>
    <message>
        <source>What to plan</source>
        <translation>规划内容</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What to review</source>
        <translation>评审内容</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>The earlier turn</source>
        <translation>之前的回合</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>新增内容</translation>
    </message>
    <message>
        <source>Reports of the tasks before it</source>
        <translation>前置任务的报告</translation>
    </message>
    <message>
        <source>The plan&apos;s summary</source>
        <translation>计划摘要</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Run %1 has no such round or merged task.</source>
        <translation>运行 %1 没有这一轮或这个已合并的任务。</translation>
    </message>
    <message>
        <source>`cadre summary %1` lists them.</source>
        <translation>可用 `cadre summary %1` 列出它们。</translation>
    </message>
    <message>
        <source>Run %1 was imported, so there are no files to go on from.</source>
        <translation>运行 %1 是导入的，没有可供继续工作的文件。</translation>
    </message>
    <message>
        <source>One call starts at most %1 branches.</source>
        <translation>一次调用最多启动 %1 个分支。</translation>
    </message>
    <message>
        <source>%1 is the project %2 already.</source>
        <translation>%1 已经是项目 %2。</translation>
    </message>
    <message>
        <source>Change it with: cadre project set %1</source>
        <translation>要更改它：cadre project set %1</translation>
    </message>
    <message>
        <source>The project %1 is %2 already.</source>
        <translation>项目 %1 已对应 %2。</translation>
    </message>
    <message>
        <source>Pick another name with --name.</source>
        <translation>请用 --name 另选一个名称。</translation>
    </message>
    <message>
        <source>Run %1 has work that has not landed.</source>
        <translation>运行 %1 有尚未合入的工作。</translation>
    </message>
    <message>
        <source>To delete it all the same, run: cadre delete %1 --force</source>
        <translation>如仍要删除，请运行：cadre delete %1 --force</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>文本为空。</translation>
    </message>
    <message>
        <source>%1 no longer waits: it was %2.</source>
        <translation>%1 已不再等待：处理结果为 %2。</translation>
    </message>
    <message>
        <source>Nothing waits under %1.</source>
        <translation>%1 下没有待处理事项。</translation>
    </message>
    <message>
        <source>Several things wait in %1.</source>
        <translation>%1 中有多个待处理事项。</translation>
    </message>
    <message>
        <source>`cadre inbox` lists what does, with its id.</source>
        <translation>可用 `cadre inbox` 列出待处理事项及其 ID。</translation>
    </message>
    <message>
        <source>%1 is a question.</source>
        <translation>%1 是一个问题。</translation>
    </message>
    <message>
        <source>Answer it with: cadre answer %1 TEXT</source>
        <translation>请这样回答：cadre answer %1 TEXT</translation>
    </message>
    <message>
        <source>Run %1 is landing.</source>
        <translation>运行 %1 正在合入。</translation>
    </message>
    <message>
        <source>Try again when that is done.</source>
        <translation>请在其完成后重试。</translation>
    </message>
    <message>
        <source>%1 takes no answer.</source>
        <translation>%1 不接受回答。</translation>
    </message>
    <message>
        <source>Approve or reject it.</source>
        <translation>请批准或拒绝。</translation>
    </message>
    <message>
        <source>%1 takes no instructions.</source>
        <translation>%1 不接受指令。</translation>
    </message>
    <message>
        <source>Answer one of: %1.</source>
        <translation>请回答以下之一：%1。</translation>
    </message>
    <message>
        <source>Run %1 has landed already.</source>
        <translation>运行 %1 已合入。</translation>
    </message>
    <message>
        <source>Run %1 is landing already.</source>
        <translation>运行 %1 已在合入中。</translation>
    </message>
    <message>
        <source>Run %1 is still %2.</source>
        <translation>运行 %1 的状态仍为 %2。</translation>
    </message>
    <message>
        <source>It can land once it has ended.</source>
        <translation>结束后才能合入。</translation>
    </message>
    <message>
        <source>Run %1 changed nothing, so there is nothing to land.</source>
        <translation>运行 %1 没有任何更改，没有可合入的内容。</translation>
    </message>
    <message>
        <source>Run %1 ended as %2, so its work does not land.</source>
        <translation>运行 %1 以 %2 状态结束，因此其工作不会合入。</translation>
    </message>
    <message>
        <source>To keep it as a branch, run: cadre land %1 --method branch</source>
        <translation>要将其保留为分支，请运行：cadre land %1 --method branch</translation>
    </message>
    <message>
        <source>The company has no project yet.</source>
        <translation>公司还没有项目。</translation>
    </message>
    <message>
        <source>Name a folder with -d FOLDER, or run: cadre project add FOLDER</source>
        <translation>请用 -d FOLDER 指定文件夹，或运行：cadre project add FOLDER</translation>
    </message>
    <message>
        <source>The company has several projects: %1.</source>
        <translation>公司有多个项目：%1。</translation>
    </message>
    <message>
        <source>Pick one with -p NAME or -d FOLDER.</source>
        <translation>请用 -p NAME 或 -d FOLDER 选择一个。</translation>
    </message>
    <message>
        <source>Give it one with: cadre project set %1 --folder FOLDER</source>
        <translation>请为它指定一个：cadre project set %1 --folder FOLDER</translation>
    </message>
    <message>
        <source>This needs a %1, and the team has none.</source>
        <translation>此操作需要 %1 角色，但团队中没有。</translation>
    </message>
    <message>
        <source>Add one with: cadre agent add --name NAME --role %1</source>
        <translation>添加一个：cadre agent add --name NAME --role %1</translation>
    </message>
    <message>
        <source>The new project %1 has no set-up or check command. For the ones that its files suggest, run: cadre project add %2</source>
        <translation>新项目 %1 没有准备命令或检查命令。要使用根据其文件推荐的命令，请运行：cadre project add %2</translation>
    </message>
    <message>
        <source>The prompt is empty.</source>
        <translation>提示词为空。</translation>
    </message>
    <message>
        <source>Say what you want the team to do.</source>
        <translation>请说明你想让团队做什么。</translation>
    </message>
    <message>
        <source>The prompt is longer than %1 characters.</source>
        <translation>提示词超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>Run %1 has ended as %2.</source>
        <translation>运行 %1 已以 %2 状态结束。</translation>
    </message>
    <message>
        <source>Run %1 has landed.</source>
        <translation>运行 %1 已合入。</translation>
    </message>
    <message>
        <source>Undo that first, with: cadre unland %1</source>
        <translation>请先撤销：cadre unland %1</translation>
    </message>
    <message>
        <source>Run %1 was started again meanwhile.</source>
        <translation>运行 %1 在此期间已重新启动。</translation>
    </message>
    <message>
        <source>Round %1 of this run has no approved task &quot;%2&quot;.</source>
        <translation>本次运行的第 %1 轮没有已批准的任务“%2”。</translation>
    </message>
    <message>
        <source>`cadre summary %1` lists its tasks.</source>
        <translation>可用 `cadre summary %1` 列出其任务。</translation>
    </message>
    <message>
        <source>The tasks of this round are over.</source>
        <translation>本轮的任务已结束。</translation>
    </message>
    <message>
        <source>Ask for more with: cadre comment %1 TEXT</source>
        <translation>提出更多要求：cadre comment %1 TEXT</translation>
    </message>
    <message>
        <source>Task %1 is %2, which allows no %3.</source>
        <translation>任务 %1 的状态为 %2，不允许 %3。</translation>
    </message>
    <message>
        <source>Several agents are at work.</source>
        <translation>有多个智能体正在工作。</translation>
    </message>
    <message>
        <source>Pick a task with --task: %1.</source>
        <translation>请用 --task 选择任务：%1。</translation>
    </message>
    <message>
        <source>That agent&apos;s work has ended, so the message is undeliverable.</source>
        <translation>该智能体的工作已结束，消息无法送达。</translation>
    </message>
    <message>
        <source>The comment is empty.</source>
        <translation>评论为空。</translation>
    </message>
    <message>
        <source>Say what should change.</source>
        <translation>请说明需要更改什么。</translation>
    </message>
    <message>
        <source>Run %1 takes no comments while it is landing, or once it is discarded.</source>
        <translation>运行 %1 在合入期间或被放弃后不接受评论。</translation>
    </message>
    <message>
        <source>Run %1 has no plan that waits for approval.</source>
        <translation>运行 %1 没有待批准的计划。</translation>
    </message>
    <message>
        <source>cadre: %1 is not on this agent&apos;s list of hosts.</source>
        <translation>cadre: %1 不在此智能体的主机列表中。</translation>
    </message>
    <message>
        <source>The wait was given up.</source>
        <translation>已放弃等待。</translation>
    </message>
    <message>
        <source>Run %1 has not ended.</source>
        <translation>运行 %1 尚未结束。</translation>
    </message>
    <message>
        <source>Stop it first, with: cadre cancel %1</source>
        <translation>请先停止它：cadre cancel %1</translation>
    </message>
    <message>
        <source>Run %1 was imported, so it can only be read, exported or deleted.</source>
        <translation>运行 %1 是导入的，只能查看、导出或删除。</translation>
    </message>
    <message>
        <source>Cannot make %1 private.</source>
        <translation>无法将 %1 设为私有。</translation>
    </message>
    <message>
        <source>Check that you own it.</source>
        <translation>请确认你是其所有者。</translation>
    </message>
    <message>
        <source>The %1 of %2 is spent.</source>
        <translation>%1（%2）已用完。</translation>
    </message>
    <message>
        <source>Raise it (`cadre config` shows where it is set), then resume the run.</source>
        <translation>请调高预算（`cadre config` 会显示其设置位置），然后继续运行。</translation>
    </message>
    <message>
        <source>%1% of the %2 of %3 is spent.</source>
        <translation>%2（%3）已用去 %1%。</translation>
    </message>
    <message>
        <source>daily budget</source>
        <translation>每日预算</translation>
    </message>
    <message>
        <source>run&apos;s budget</source>
        <translation>运行预算</translation>
    </message>
    <message>
        <source>session&apos;s budget</source>
        <translation>会话预算</translation>
    </message>
    <message>
        <source>The engine no longer knows this conversation, so it starts afresh with a summary.</source>
        <translation>引擎已不再保留此对话，将根据摘要重新开始。</translation>
    </message>
    <message>
        <source>Work on %1 goes on by itself at %2.</source>
        <translation>%1 上的工作将于 %2 自动继续。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>The project&apos;s commit hooks refused the changes.</source>
        <translation>项目的提交钩子拒绝了这些更改。</translation>
    </message>
    <message>
        <source>%1 may not read %2, so review those changes yourself.</source>
        <translation>%1 无权读取 %2，请自行评审这些更改。</translation>
    </message>
    <message>
        <source>the project&apos;s commit hooks</source>
        <translation>项目的提交钩子</translation>
    </message>
    <message>
        <source>Apply the commit hooks&apos; edits</source>
        <translation>应用提交钩子的修改</translation>
    </message>
    <message>
        <source>The run did not change %1.</source>
        <translation>本次运行未更改 %1。</translation>
    </message>
    <message>
        <source>The hooks&apos; edits to %1 are left out. %2</source>
        <translation>已略过钩子对 %1 的修改。%2</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>正在运行：%1</translation>
    </message>
    <message>
        <source>%1 wants to change the company&apos;s own settings: %2.</source>
        <translation>%1 想要更改公司自身的设置：%2。</translation>
    </message>
    <message>
        <source>Changes by %1 to %2 were set aside. %3</source>
        <translation>%1 对 %2 的更改已搁置。%3</translation>
    </message>
    <message>
        <source>Resolve the conflicts of: %1</source>
        <translation>解决冲突：%1</translation>
    </message>
    <message>
        <source>Another task, which can run at the same time, owns %1.</source>
        <translation>%1 由另一个可同时运行的任务负责。</translation>
    </message>
    <message>
        <source>%1 has moved since the run began, and the check fails on the two together. Nothing was changed.</source>
        <translation>运行开始后 %1 已有变动，两者合并后未通过检查。未做任何更改。</translation>
    </message>
    <message>
        <source>Start a new run from %1, or land this one as a branch.</source>
        <translation>请从 %1 开始新的运行，或将本次运行合入为分支。</translation>
    </message>
    <message>
        <source>The run was cancelled before it landed.</source>
        <translation>运行在合入前已被取消。</translation>
    </message>
    <message>
        <source>The project&apos;s pre-commit hook refused the changes. Nothing was changed.</source>
        <translation>项目的 pre-commit 钩子拒绝了这些更改。未做任何更改。</translation>
    </message>
    <message>
        <source>Send the agent a comment, or keep the work as a branch.</source>
        <translation>请向智能体发送评论，或将工作保留为分支。</translation>
    </message>
    <message>
        <source>The project&apos;s commit-msg hook refused the message. Nothing was changed.</source>
        <translation>项目的 commit-msg 钩子拒绝了提交信息。未做任何更改。</translation>
    </message>
    <message>
        <source>Land again with another message.</source>
        <translation>请换一条提交信息重新合入。</translation>
    </message>
    <message>
        <source>Merge task %1</source>
        <translation>合并任务 %1</translation>
    </message>
    <message>
        <source>The engine names no model, so its cost is unknown, and only a budget in tokens can stop it.</source>
        <translation>引擎未指明模型，因此费用未知，只有 Token 预算才能限制它。</translation>
    </message>
    <message>
        <source>The price of %1 is unknown, so no cost includes it, and only a budget in tokens can stop it. Add it under Settings, or with: cadre config set prices.%1 IN,CACHED,OUT</source>
        <translation>%1 的价格未知，因此不计入费用，只有 Token 预算才能限制它。请在“设置”中添加价格，或运行：cadre config set prices.%1 IN,CACHED,OUT</translation>
    </message>
    <message>
        <source>%1 tried to reach %2, which is not on its list of hosts.</source>
        <translation>%1 尝试访问 %2，但该主机不在其主机列表中。</translation>
    </message>
    <message>
        <source>The check tried to reach %1, which is not on the project&apos;s list of hosts.</source>
        <translation>检查尝试访问 %1，但该主机不在项目的主机列表中。</translation>
    </message>
    <message>
        <source>Cadre stopped while it ran.</source>
        <translation>Cadre 在其运行期间停止了。</translation>
    </message>
    <message>
        <source>The files that %1 had not committed stay in its worktree, but could not be brought into the run. %2</source>
        <translation>%1 未提交的文件仍在其工作树中，但无法并入运行。%2</translation>
    </message>
    <message>
        <source>Cadre stopped before it changed your repository.</source>
        <translation>Cadre 在更改你的仓库之前停止了。</translation>
    </message>
    <message>
        <source>Land the run again.</source>
        <translation>请重新合入该运行。</translation>
    </message>
    <message>
        <source>Setting up: %1</source>
        <translation>正在准备：%1</translation>
    </message>
    <message>
        <source>The set-up command `%1` failed. %2</source>
        <translation>准备命令 `%1` 失败。%2</translation>
    </message>
    <message>
        <source>This session may not call %1.</source>
        <translation>此会话无权调用 %1。</translation>
    </message>
    <message>
        <source>Its tools are: %1.</source>
        <translation>其工具有：%1。</translation>
    </message>
    <message>
        <source>A session may call the team&apos;s tools %1 times.</source>
        <translation>一个会话最多可调用团队工具 %1 次。</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>请结束你的回合。</translation>
    </message>
    <message>
        <source>The arguments are larger than %1 MiB.</source>
        <translation>参数超过了 %1 MiB。</translation>
    </message>
    <message>
        <source>Shorten them.</source>
        <translation>请缩短参数。</translation>
    </message>
    <message>
        <source>The plan is accepted. End your turn.</source>
        <translation>计划已接受。请结束你的回合。</translation>
    </message>
    <message>
        <source>A plan may use %1 explorers, with one question each, and %2 are left.</source>
        <translation>一个计划最多可使用 %1 个探查者，每个回答一个问题，目前还剩 %2 个。</translation>
    </message>
    <message>
        <source>Read the rest yourself.</source>
        <translation>其余内容请自行阅读。</translation>
    </message>
    <message>
        <source>The explorers are sent. End your turn; their reports arrive as your next message.</source>
        <translation>探查者已派出。请结束你的回合；其报告将作为你的下一条消息送达。</translation>
    </message>
    <message>
        <source>The review is accepted. End your turn.</source>
        <translation>评审已接受。请结束你的回合。</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>问题为空。</translation>
    </message>
    <message>
        <source>The user is asked. End your turn; the answer arrives as your next message.</source>
        <translation>已询问用户。请结束你的回合；回答将作为你的下一条消息送达。</translation>
    </message>
    <message>
        <source>%1 asks to push the result as %2 and open a pull request.</source>
        <translation>%1 请求将结果推送为 %2 并创建拉取请求。</translation>
    </message>
    <message>
        <source>%1 asks to keep the result as the branch %2.</source>
        <translation>%1 请求将结果保留为分支 %2。</translation>
    </message>
    <message>
        <source>The user decides once the run has ended. Go on with your work.</source>
        <translation>用户将在运行结束后决定。请继续你的工作。</translation>
    </message>
    <message>
        <source>This note cannot be shared.</source>
        <translation>这条备注不能共享。</translation>
    </message>
    <message>
        <source>Leave out `shared`.</source>
        <translation>请去掉 `shared`。</translation>
    </message>
    <message>
        <source>It is remembered as %1.</source>
        <translation>已记为 %1。</translation>
    </message>
    <message>
        <source>%1 of your requests already wait for the user.</source>
        <translation>你已有 %1 个请求在等待用户处理。</translation>
    </message>
    <message>
        <source>Run %1 has no plan.</source>
        <translation>运行 %1 没有计划。</translation>
    </message>
    <message>
        <source>`cadre status %1` shows how far it has got.</source>
        <translation>可用 `cadre status %1` 查看其进度。</translation>
    </message>
    <message>
        <source>`cadre summary %1` lists its rounds and tasks.</source>
        <translation>可用 `cadre summary %1` 列出其各轮和任务。</translation>
    </message>
    <message>
        <source>Run %1 has no round %2.</source>
        <translation>运行 %1 没有第 %2 轮。</translation>
    </message>
    <message>
        <source>No work on a task “%1” is on record.</source>
        <translation>没有任务“%1”的工作记录。</translation>
    </message>
    <message>
        <source>“%1” is not a read-only command.</source>
        <translation>“%1”不是只读命令。</translation>
    </message>
    <message>
        <source>%1, and landed</source>
        <translation>%1，已合入</translation>
    </message>
    <message>
        <source>State: %1, in round %2 of %3.</source>
        <translation>状态：%1，第 %2 轮，共 %3 轮。</translation>
    </message>
    <message>
        <source>State: %1.</source>
        <translation>状态：%1。</translation>
    </message>
    <message>
        <source>Tasks: %1.</source>
        <translation>任务：%1。</translation>
    </message>
    <message>
        <source>The last check passed.</source>
        <translation>上次检查通过。</translation>
    </message>
    <message>
        <source>The last check failed.</source>
        <translation>上次检查未通过。</translation>
    </message>
    <message>
        <source>Best score: %1, where %2 passes.</source>
        <translation>最高得分：%1，合格分为 %2。</translation>
    </message>
    <message>
        <source>Files changed: %1. Tool calls: %2.</source>
        <translation>更改的文件：%1。工具调用：%2。</translation>
    </message>
    <message>
        <source>Waits for you: %1</source>
        <translation>等你处理：%1</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>最近的错误：%1</translation>
    </message>
    <message>
        <source>Last reply: %1</source>
        <translation>最近的回复：%1</translation>
    </message>
    <message>
        <source>git does not run: %1</source>
        <translation>git 无法运行：%1</translation>
    </message>
    <message>
        <source>git %1 is too old.</source>
        <translation>git %1 版本过旧。</translation>
    </message>
    <message>
        <source>Install git %1 or later.</source>
        <translation>请安装 git %1 或更高版本。</translation>
    </message>
    <message>
        <source>The check failed</source>
        <translation>检查未通过</translation>
    </message>
    <message>
        <source>Damaged lines were left out: %1.</source>
        <translation>已略过损坏的行：%1。</translation>
    </message>
    <message>
        <source>Its brief</source>
        <translation>任务简报</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>The check passed.</source>
        <translation>检查通过。</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>请指定新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>“%1” is not a day.</source>
        <translation>“%1”不是有效日期。</translation>
    </message>
    <message>
        <source>Write it as 2027-01-31.</source>
        <translation>请按 2027-01-31 的格式书写。</translation>
    </message>
    <message>
        <source>Say which words to look for.</source>
        <translation>请指定要查找的词。</translation>
    </message>
    <message>
        <source>Name another file, or add --force.</source>
        <translation>请指定其他文件，或加上 --force。</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>There is no type “%1” here.</source>
        <translation>此处没有类型“%1”。</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>请指定以下之一：%1。</translation>
    </message>
    <message>
        <source>What %1 remembers holds only there.</source>
        <translation>%1 的记忆仅适用于该项目。</translation>
    </message>
    <message>
        <source>Leave out --project.</source>
        <translation>请去掉 --project。</translation>
    </message>
    <message>
        <source>%1 is in none of the company&apos;s projects.</source>
        <translation>%1 不在公司的任何项目中。</translation>
    </message>
    <message>
        <source>Add it with: cadre project add FOLDER</source>
        <translation>添加它：cadre project add FOLDER</translation>
    </message>
    <message>
        <source>No engine in the table&apos;s row works on this machine.</source>
        <translation>表中该行的引擎在本机上均不可用。</translation>
    </message>
    <message>
        <source>The table has no such row, and %1 has an engine or model of its own.</source>
        <translation>表中没有这一行，且 %1 有自己的引擎或模型。</translation>
    </message>
    <message>
        <source>The table has no such row, and history has no favourite yet.</source>
        <translation>表中没有这一行，历史中也尚无首选。</translation>
    </message>
    <message>
        <source>at %1 on average</source>
        <translation>平均费用 %1</translation>
    </message>
    <message>
        <source>at an unknown cost</source>
        <translation>费用未知</translation>
    </message>
    <message>
        <source>It succeeded %1 of %2 times in all projects, %3.</source>
        <translation>在所有项目中，%2 次中成功 %1 次，%3。</translation>
    </message>
    <message>
        <source>It succeeded %1 of %2 times in this project, %3.</source>
        <translation>在此项目中，%2 次中成功 %1 次，%3。</translation>
    </message>
    <message>
        <source>It is the table&apos;s first choice.</source>
        <translation>它是表中的首选。</translation>
    </message>
    <message>
        <source>It is the table&apos;s first choice that works on this machine; not ready: %1.</source>
        <translation>它是表中第一个在本机可用的选项；未就绪：%1。</translation>
    </message>
    <message>
        <source>%1 + unknown</source>
        <translation>%1 + 未知</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Cannot prepare the sandbox: %1.</source>
        <translation>无法准备沙箱：%1。</translation>
    </message>
    <message>
        <source>Cannot run %1 in the sandbox: %2.</source>
        <translation>无法在沙箱中运行 %1：%2。</translation>
    </message>
    <message>
        <source>If it is installed in an unusual place, add that to the mounts in config.yaml.</source>
        <translation>如果它安装在非常规位置，请将该位置添加到 config.yaml 的 mounts 中。</translation>
    </message>
    <message>
        <source>A path, an argument or a variable of %1 holds a NUL character.</source>
        <translation>%1 的路径、参数或变量中含有 NUL 字符。</translation>
    </message>
    <message>
        <source>More than %1 ports of this machine are allowed.</source>
        <translation>允许访问的本机端口超过了 %1 个。</translation>
    </message>
    <message>
        <source>There is no command to run.</source>
        <translation>没有可运行的命令。</translation>
    </message>
    <message>
        <source>%1 exited with code %2.</source>
        <translation>%1 已退出，退出码为 %2。</translation>
    </message>
    <message>
        <source>%1 was ended by a signal: %2.</source>
        <translation>%1 被信号终止：%2。</translation>
    </message>
    <message>
        <source>It ran more than the limit of %1 processes.</source>
        <translation>它运行的进程数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>It used more than the limit of %1 MiB of memory.</source>
        <translation>它使用的内存超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The sandbox of %1 was ended from outside.</source>
        <translation>%1 的沙箱被外部终止。</translation>
    </message>
    <message numerus="yes">
        <source>It did not finish within its time limit of %n seconds.</source>
        <translation>
            <numerusform>未能在 %n 秒的时限内完成。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stalled: nothing came from it for %n seconds.</source>
        <translation>
            <numerusform>已停滞：%n 秒内没有任何输出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sandbox started, but does not confine. %1</source>
        <translation>沙箱已启动，但未起到隔离作用。%1</translation>
    </message>
    <message>
        <source>Check that bwrap on the PATH is your system&apos;s own bubblewrap.</source>
        <translation>请确认 PATH 中的 bwrap 是系统自带的 bubblewrap。</translation>
    </message>
    <message>
        <source>%1 cannot be shown in the sandbox, because it does not exist.</source>
        <translation>%1 不存在，无法在沙箱中提供。</translation>
    </message>
    <message>
        <source>If it is one of the mounts in config.yaml, correct it there.</source>
        <translation>如果它是 config.yaml 的 mounts 中的一项，请在该处更正。</translation>
    </message>
    <message>
        <source>The link %1 is in the way of the sandbox.</source>
        <translation>链接 %1 占用了沙箱所需的位置。</translation>
    </message>
    <message>
        <source>Cadre could not connect: %1.</source>
        <translation>Cadre 无法连接：%1。</translation>
    </message>
    <message>
        <source>This is Cadre&apos;s proxy. It takes CONNECT, and requests for http:// URLs.</source>
        <translation>这是 Cadre 的代理。它接受 CONNECT 以及对 http:// URL 的请求。</translation>
    </message>
    <message>
        <source>Cadre does not let this agent reach %1. The user has been told, and can allow it.</source>
        <translation>Cadre 不允许此智能体访问 %1。已告知用户，用户可以放行。</translation>
    </message>
    <message>
        <source>The user&apos;s proxy must be an http:// or a socks5:// one.</source>
        <translation>用户的代理必须是 http:// 或 socks5:// 代理。</translation>
    </message>
    <message>
        <source>Through the user&apos;s proxy, a request must state its length.</source>
        <translation>通过用户的代理发送请求时，必须声明其长度。</translation>
    </message>
    <message>
        <source>%1 leads to the user&apos;s own machine. It must be allowed with its port.</source>
        <translation>%1 指向用户本机。必须连同端口一起允许。</translation>
    </message>
    <message>
        <source>The company folder has a file or a link in the way of %1.</source>
        <translation>公司文件夹中有文件或链接占用了 %1 的位置。</translation>
    </message>
    <message>
        <source>Remove it: that is where agents see the project.</source>
        <translation>请移除它：智能体要在该位置访问项目。</translation>
    </message>
    <message>
        <source>The program %1 does not exist.</source>
        <translation>程序 %1 不存在。</translation>
    </message>
    <message>
        <source>The program %1 was not found in %2.</source>
        <translation>在 %2 中未找到程序 %1。</translation>
    </message>
    <message>
        <source>Install it, or give its full path.</source>
        <translation>请安装它，或指定其完整路径。</translation>
    </message>
    <message>
        <source>%1 needs %2. %3</source>
        <translation>%1 需要 %2。%3</translation>
    </message>
    <message>
        <source>User namespaces are turned off. Turn them on with: echo %1 | sudo tee /etc/sysctl.d/60-cadre.conf &amp;&amp; sudo sysctl --system</source>
        <translation>用户命名空间已关闭。请这样开启：echo %1 | sudo tee /etc/sysctl.d/60-cadre.conf &amp;&amp; sudo sysctl --system</translation>
    </message>
    <message>
        <source>This container forbids a sandbox inside it. Start it with: %1</source>
        <translation>此容器禁止在内部使用沙箱。请这样启动容器：%1</translation>
    </message>
    <message>
        <source>AppArmor keeps bubblewrap from making user namespaces. Allow it, and nothing else, with: %1</source>
        <translation>AppArmor 阻止 bubblewrap 创建用户命名空间。可这样仅对它放行：%1</translation>
    </message>
    <message>
        <source>Allow this user to make user namespaces. This command must succeed: %1</source>
        <translation>请允许此用户创建用户命名空间。以下命令必须能成功执行：%1</translation>
    </message>
    <message>
        <source>No agent can start, because bubblewrap (bwrap), which makes the sandbox, is not on the PATH.</source>
        <translation>用于创建沙箱的 bubblewrap（bwrap）不在 PATH 中，因此无法启动任何智能体。</translation>
    </message>
    <message>
        <source>Install it with: %1</source>
        <translation>请这样安装：%1</translation>
    </message>
    <message>
        <source>The sandbox did not start (%1).</source>
        <translation>沙箱未能启动（%1）。</translation>
    </message>
    <message>
        <source>bubblewrap gave no reason</source>
        <translation>bubblewrap 未给出原因</translation>
    </message>
    <message>
        <source>Install bubblewrap 0.8 or newer: %1</source>
        <translation>请安装 bubblewrap 0.8 或更高版本：%1</translation>
    </message>
    <message>
        <source>Cannot make the sandbox&apos;s system call filter.</source>
        <translation>无法创建沙箱的系统调用过滤器。</translation>
    </message>
    <message>
        <source>Check that the disk is not full and the folder is writable.</source>
        <translation>请确认磁盘未满且文件夹可写。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Cadre: it has log format %2, and this version reads %3.</source>
        <translation>%1 由更新版本的 Cadre 写入：其日志格式为 %2，而此版本读取的格式为 %3。</translation>
    </message>
    <message>
        <source>Update Cadre.</source>
        <translation>请更新 Cadre。</translation>
    </message>
    <message>
        <source>There is no run “%1”.</source>
        <translation>运行“%1”不存在。</translation>
    </message>
    <message>
        <source>`cadre list` shows the runs.</source>
        <translation>可用 `cadre list` 查看各次运行。</translation>
    </message>
    <message>
        <source>%1:1: The line that says what the run is for is damaged.</source>
        <translation>%1:1: 说明运行用途的那一行已损坏。</translation>
    </message>
    <message>
        <source>Restore it from a backup. `cadre replay %1` prints the events that are whole.</source>
        <translation>请从备份恢复。`cadre replay %1` 可输出完好的事件。</translation>
    </message>
    <message>
        <source>Damaged lines in %1 were skipped: %2.</source>
        <translation>已跳过 %1 中损坏的行：%2。</translation>
    </message>
    <message>
        <source>The search index is damaged.</source>
        <translation>搜索索引已损坏。</translation>
    </message>
    <message>
        <source>The search index cannot be used: %1</source>
        <translation>搜索索引无法使用：%1</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 已更改。</translation>
    </message>
    <message>
        <source>Run %1 is gone.</source>
        <translation>运行 %1 已不存在。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>无法锁定 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>Check that its parent is writable and the disk is not full.</source>
        <translation>请确认其上级文件夹可写且磁盘未满。</translation>
    </message>
    <message>
        <source>&lt;1 s</source>
        <translation>&lt;1 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>There is no language “%1”.</source>
        <translation>没有语言“%1”。</translation>
    </message>
    <message>
        <source>Install it.</source>
        <translation>请安装它。</translation>
    </message>
    <message numerus="yes">
        <source>%1 did not finish within %n seconds.</source>
        <translation>
            <numerusform>%1 未能在 %n 秒内完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 crashed. %2</source>
        <translation>%1 已崩溃。%2</translation>
    </message>
    <message>
        <source>No editor was found.</source>
        <translation>未找到编辑器。</translation>
    </message>
    <message>
        <source>Name yours in the variable VISUAL, and start Cadre again.</source>
        <translation>请在变量 VISUAL 中指定你的编辑器，然后重新启动 Cadre。</translation>
    </message>
    <message>
        <source>A company&apos;s folder, or anything that can be dropped on the window.</source>
        <translation>公司的文件夹，或任何可拖放到窗口上的内容。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tab reaches every control, and the command palette finds any button or tab by its name.</source>
        <translation>按 Tab 可到达每个控件，命令面板可按名称查找任何按钮或标签页。</translation>
    </message>
    <message>
        <source>Requests and runs</source>
        <translation>请求与运行</translation>
    </message>
    <message>
        <source>Start the request</source>
        <translation>发起请求</translation>
    </message>
    <message>
        <source>Find in the transcript</source>
        <translation>在会话记录中查找</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One event back</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>One event on</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Save changes to the team</source>
        <translation>保存对团队的更改</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Cadre</source>
        <translation>关于 Cadre</translation>
    </message>
    <message>
        <source>Cadre %1</source>
        <translation>Cadre %1</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>关于 Qt</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1： </translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Agent · %1</source>
        <translation>智能体 · %1</translation>
    </message>
    <message>
        <source>Run · %1 · %2</source>
        <translation>运行 · %1 · %2</translation>
    </message>
    <message>
        <source>A file or image that the run&apos;s agents may read</source>
        <translation>此次运行的智能体可读取的文件或图片</translation>
    </message>
    <message>
        <source>There is no file %1 to attach.</source>
        <translation>要附加的文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Attach the files that you mean, one by one.</source>
        <translation>请逐个附加所需的文件。</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 超过了 %2。</translation>
    </message>
    <message>
        <source>Attach the part that matters.</source>
        <translation>请只附加相关部分。</translation>
    </message>
    <message>
        <source>A request can have at most %1 attachments.</source>
        <translation>一个请求最多可带 %1 个附件。</translation>
    </message>
    <message>
        <source>Attach an archive, or put the files in the project.</source>
        <translation>请附加压缩包，或将文件放入项目。</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>y applies this change, n rejects it, and Enter leaves it in the inbox:</source>
        <translation>y 应用此更改，n 拒绝，Enter 将其留在收件箱：</translation>
    </message>
    <message>
        <source>TASK|STATUS|AGENT|TITLE</source>
        <translation>任务|状态|智能体|标题</translation>
    </message>
    <message>
        <source>`cadre approve %1` applies this change, and `cadre reject %1` rejects it.</source>
        <translation>`cadre approve %1` 应用此更改，`cadre reject %1` 拒绝此更改。</translation>
    </message>
    <message>
        <source>The change is applied. `cadre unland %1` undoes it.</source>
        <translation>更改已应用。可用 `cadre unland %1` 撤销。</translation>
    </message>
    <message>
        <source>`cadre diff %1` shows what else it changed, and `cadre land %1` lands that.</source>
        <translation>`cadre diff %1` 显示它的其他更改，`cadre land %1` 将其合入。</translation>
    </message>
    <message>
        <source>ID|STATUS|PRIORITY|ASSIGNED|PROJECT|TITLE</source>
        <translation>ID|状态|优先级|负责人|项目|标题</translation>
    </message>
    <message>
        <source>No such tasks. Add one with: cadre task add TITLE</source>
        <translation>没有符合条件的任务。添加任务：cadre task add TITLE</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>评审者</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖于</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>%1 (for %2 to lift)</source>
        <translation>%1（待 %2 解除）</translation>
    </message>
    <message>
        <source>No messages. Write one with: cadre message send CHANNEL TEXT</source>
        <translation>没有消息。发送消息：cadre message send CHANNEL TEXT</translation>
    </message>
    <message>
        <source>CHANNEL|MESSAGES|LATEST</source>
        <translation>频道|消息数|最新</translation>
    </message>
    <message>
        <source>ID|GROUP|TYPE|BY|TITLE|TEXT</source>
        <translation>ID|分组|类型|发布者|标题|内容</translation>
    </message>
    <message>
        <source>No pins. Add one with: cadre pin add TITLE</source>
        <translation>没有公告。添加公告：cadre pin add TITLE</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，作者：%2</translation>
    </message>
    <message>
        <source>keyring</source>
        <translation>密钥环</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>NAME|KEPT IN|HOSTS|AGENTS|HEADER</source>
        <translation>名称|存放位置|主机|智能体|请求头</translation>
    </message>
    <message>
        <source>No secrets. Add one with: cadre secret set NAME --host HOST</source>
        <translation>没有机密。添加机密：cadre secret set NAME --host HOST</translation>
    </message>
    <message>
        <source>The company in %1 has workflows that cannot start.</source>
        <translation>%1 中的公司有无法启动的工作流。</translation>
    </message>
    <message>
        <source>Writes only in</source>
        <translation>仅可写入</translation>
    </message>
    <message>
        <source>Quick check</source>
        <translation>快速检查</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Start&apos;s port</source>
        <translation>启动端口</translation>
    </message>
    <message>
        <source>`cadre project set %1` changes these; --help lists the options. &apos;&apos; means none.</source>
        <translation>`cadre project set %1` 可修改这些设置；--help 可列出选项。&apos;&apos; 表示无。</translation>
    </message>
    <message>
        <source>No changes of yours were found, so the run is as it was.</source>
        <translation>未发现你的更改，运行保持原样。</translation>
    </message>
    <message>
        <source>`cadre continue` needs a terminal.</source>
        <translation>`cadre continue` 需要终端。</translation>
    </message>
    <message>
        <source>From a script, use: cadre reply %1 TEXT</source>
        <translation>在脚本中请使用：cadre reply %1 TEXT</translation>
    </message>
    <message>
        <source>What an earlier terminal changed joins the run first.</source>
        <translation>先前终端中的更改会先并入运行。</translation>
    </message>
    <message>
        <source>The editor `%1` failed.</source>
        <translation>编辑器 `%1` 运行失败。</translation>
    </message>
    <message>
        <source>Whatever you saved is kept in %1.</source>
        <translation>你保存的内容都保留在 %1 中。</translation>
    </message>
    <message>
        <source>Edit the result in that folder. `cadre edits join %1` then checks your changes.</source>
        <translation>请在该文件夹中编辑结果，然后用 `cadre edits join %1` 检查你的更改。</translation>
    </message>
    <message>
        <source>Port %1 is at %2 until you press Ctrl+C.</source>
        <translation>端口 %1 可通过 %2 访问，按 Ctrl+C 结束。</translation>
    </message>
    <message>
        <source>You have uncommitted changes to %1.
Include them? What agents change then lands as uncommitted edits too. [y/N]</source>
        <translation>你对 %1 有未提交的更改。
要包含它们吗？这样智能体的更改也会以未提交的形式合入。[y/N]</translation>
    </message>
    <message>
        <source>y approves, n rejects, and any other text sends the work back with that comment:</source>
        <translation>y 批准，n 拒绝，其他文本将作为意见退回工作：</translation>
    </message>
    <message>
        <source>y gives it another turn, n ends the run, a number picks an outcome, and other text guides a turn:</source>
        <translation>y 再给一个回合，n 结束运行，数字选择结果，其他文本用于指导下一回合：</translation>
    </message>
    <message>
        <source>y goes on with the agents told, f fixes it first, c changes this run&apos;s check, a checks again, and n cancels the run:</source>
        <translation>y 告知智能体并继续，f 先修复，c 更改本次运行的检查，a 重新检查，n 取消运行：</translation>
    </message>
    <message>
        <source>The check for this run:</source>
        <translation>本次运行的检查：</translation>
    </message>
    <message>
        <source>Approving goes on with the agents told. b offers to narrow the check, or to fix it first.</source>
        <translation>批准即告知智能体并继续。按 b 可选择缩小检查范围或先修复。</translation>
    </message>
    <message>
        <source>Checking %1 as it stands</source>
        <translation>正在检查 %1 的现状</translation>
    </message>
    <message>
        <source>It passes on %1</source>
        <translation>在 %1 上检查通过</translation>
    </message>
    <message>
        <source>Your changes join the run</source>
        <translation>你的更改并入运行</translation>
    </message>
    <message>
        <source>Nothing needs changing</source>
        <translation>无需更改</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>正在合入</translation>
    </message>
    <message>
        <source>On top of</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>your uncommitted changes to %1</source>
        <translation>你对 %1 的未提交更改</translation>
    </message>
    <message>
        <source>`cadre base %1 CHOICE`, or `cadre reject %2`</source>
        <translation>`cadre base %1 CHOICE` 或 `cadre reject %2`</translation>
    </message>
    <message>
        <source>`cadre diff %1` shows it.</source>
        <translation>可用 `cadre diff %1` 查看。</translation>
    </message>
    <message>
        <source>`cadre reply %1 TEXT` goes on from here.</source>
        <translation>`cadre reply %1 TEXT` 可从这里继续。</translation>
    </message>
    <message>
        <source>checks this run with another command</source>
        <translation>用另一条命令检查本次运行</translation>
    </message>
    <message>
        <source>makes fixing it the first task</source>
        <translation>将修复它作为第一个任务</translation>
    </message>
    <message>
        <source>tells the agents; so does approving</source>
        <translation>告知智能体；批准的效果相同</translation>
    </message>
    <message>
        <source>checks the base again</source>
        <translation>重新检查基线</translation>
    </message>
    <message>
        <source>Teammates: %1</source>
        <translation>队友：%1</translation>
    </message>
    <message>
        <source>Value: </source>
        <translation>值： </translation>
    </message>
    <message>
        <source>No value was given.</source>
        <translation>未提供值。</translation>
    </message>
    <message>
        <source>Pipe it to stdin, or use --env VARIABLE or --keep.</source>
        <translation>请通过管道传入 stdin，或使用 --env VARIABLE 或 --keep。</translation>
    </message>
    <message>
        <source>%1 agents</source>
        <translation>%1 个智能体</translation>
    </message>
    <message>
        <source>`cadre answer %1 AMOUNT` raises the limit and goes on; or `cadre approve %1`, `cadre dismiss %1`</source>
        <translation>`cadre answer %1 AMOUNT` 提高上限并继续；或用 `cadre approve %1`、`cadre dismiss %1`</translation>
    </message>
    <message>
        <source>`cadre approve %1` goes on, and `cadre reject %1` cancels it</source>
        <translation>`cadre approve %1` 继续，`cadre reject %1` 取消</translation>
    </message>
    <message>
        <source>`cadre approve %1` starts it; or `cadre dismiss %1`</source>
        <translation>`cadre approve %1` 启动；或用 `cadre dismiss %1`</translation>
    </message>
    <message>
        <source>`cadre triggers` shows more; `cadre dismiss %1`</source>
        <translation>`cadre triggers` 显示详情；`cadre dismiss %1`</translation>
    </message>
    <message>
        <source>`cadre approve %1` or `cadre answer %1 TEXT` unblocks it; or `cadre dismiss %1`</source>
        <translation>`cadre approve %1` 或 `cadre answer %1 TEXT` 解除阻碍；或用 `cadre dismiss %1`</translation>
    </message>
    <message>
        <source>`cadre approve %1` or `cadre answer %1 TEXT` marks it done; or `cadre dismiss %1`</source>
        <translation>`cadre approve %1` 或 `cadre answer %1 TEXT` 标记为完成；或用 `cadre dismiss %1`</translation>
    </message>
    <message>
        <source>`cadre approve %1` accepts it, and `cadre answer %1 TEXT` sends it back</source>
        <translation>`cadre approve %1` 接受，`cadre answer %1 TEXT` 退回</translation>
    </message>
    <message>
        <source>`cadre answer %1 TEXT` writes back; or `cadre dismiss %1`</source>
        <translation>`cadre answer %1 TEXT` 回复；或用 `cadre dismiss %1`</translation>
    </message>
    <message>
        <source>`cadre approve %1` lands it, `cadre reject %1` discards it, and `cadre answer %1 TEXT` asks for changes</source>
        <translation>`cadre approve %1` 合入，`cadre reject %1` 放弃，`cadre answer %1 TEXT` 要求修改</translation>
    </message>
    <message>
        <source>ID|STATE|AGENT|NEXT|LAST|WHEN</source>
        <translation>ID|状态|智能体|下次|上次|触发时机</translation>
    </message>
    <message>
        <source>%1 is off, since it has changed in %2. Read it, then run: cadre trigger enable %1</source>
        <translation>%1 在 %2 中有改动，因此已关闭。请查看后执行：cadre trigger enable %1</translation>
    </message>
    <message>
        <source>Everything is paused. `cadre resume --all` goes on.</source>
        <translation>已全部暂停。可用 `cadre resume --all` 继续。</translation>
    </message>
    <message>
        <source>No orchestrator is running, so nothing goes off. `cadre trigger enable ID` or the window starts one.</source>
        <translation>协调器未运行，因此不会触发。执行 `cadre trigger enable ID` 或打开窗口即可启动它。</translation>
    </message>
    <message>
        <source>Webhooks are received on port %1 of %2.</source>
        <translation>在 %2 的端口 %1 上接收 Webhook。</translation>
    </message>
    <message>
        <source>The orchestrator starts when you log in.</source>
        <translation>协调器会在你登录时启动。</translation>
    </message>
    <message>
        <source>`cadre trigger autostart on` starts the orchestrator when you log in.</source>
        <translation>`cadre trigger autostart on` 可让协调器在你登录时启动。</translation>
    </message>
    <message>
        <source>%1 is on.</source>
        <translation>%1 已开启。</translation>
    </message>
    <message>
        <source>%1 is off. `cadre trigger enable %1` switches it on.</source>
        <translation>%1 已关闭。可用 `cadre trigger enable %1` 开启。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下次</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证方式</translation>
    </message>
    <message>
        <source>Give the sender this new secret. It is in the keyring, and is not shown again:
  %1</source>
        <translation>请将这个新机密交给发送方。它已存入密钥环，不会再次显示：
  %1</translation>
    </message>
    <message>
        <source>ID|TIME|TRIGGER|AGENT|STATE|MADE|ABOUT</source>
        <translation>ID|时间|触发器|智能体|状态|产出|说明</translation>
    </message>
    <message>
        <source>No trigger has gone off yet.</source>
        <translation>还没有触发器被触发过。</translation>
    </message>
    <message>
        <source>%1 put the task %2 on the board.</source>
        <translation>%1 已将任务 %2 放上看板。</translation>
    </message>
    <message>
        <source>%1 started run %2. `cadre wait %2` follows it.</source>
        <translation>%1 已启动运行 %2。可用 `cadre wait %2` 跟踪。</translation>
    </message>
    <message numerus="yes">
        <source>Everything is paused: the triggers and %n runs. A session that is at work ends its turn. `cadre resume --all` goes on.</source>
        <translation>
            <numerusform>已全部暂停：触发器和 %n 个运行。正在工作的会话会做完当前回合。用 `cadre resume --all` 继续。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The triggers and %n runs go on.</source>
        <translation>
            <numerusform>触发器和 %n 个运行已继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is settled.</source>
        <translation>%1 已处理。</translation>
    </message>
    <message>
        <source>Cannot start: `cadre check` says why.</source>
        <translation>无法启动：可用 `cadre check` 查看原因。</translation>
    </message>
    <message>
        <source>(stops)</source>
        <translation>（停止）</translation>
    </message>
    <message>
        <source>ID|NAME|STEPS|ABOUT</source>
        <translation>ID|名称|步骤|说明</translation>
    </message>
    <message>
        <source>The company has no workflows. Each is a file in team/workflows/.</source>
        <translation>公司还没有工作流。每个工作流都是 team/workflows/ 中的一个文件。</translation>
    </message>
    <message>
        <source>STEP|KIND|AGENT|TIMEOUT|THEN</source>
        <translation>步骤|类型|智能体|超时|后续</translation>
    </message>
    <message>
        <source>ROUND|STEP|AGENT|OUTCOME|REPORT</source>
        <translation>轮次|步骤|智能体|结果|报告</translation>
    </message>
    <message>
        <source>Or put the key in the environment variable %1, and add the model with --key-env %1.</source>
        <translation>或将密钥放入环境变量 %1，并用 --key-env %1 添加模型。</translation>
    </message>
    <message>
        <source>Start or unlock one, such as GNOME Keyring or KWallet. %1</source>
        <translation>请启动或解锁一个密钥环，例如 GNOME Keyring 或 KWallet。%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port from 1024 to 65535.</source>
        <translation>“%1”不是 1024 到 65535 之间的端口。</translation>
    </message>
    <message>
        <source>For HTTP on a lower port, allow the host localhost:PORT.</source>
        <translation>如需在更低的端口上使用 HTTP，请允许主机 localhost:PORT。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a full path.</source>
        <translation>“%1”不是完整路径。</translation>
    </message>
    <message>
        <source>Begin it with / or ~/.</source>
        <translation>请以 / 或 ~/ 开头。</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 是文件夹。</translation>
    </message>
    <message>
        <source>Name the file or socket inside it.</source>
        <translation>请指定其中的文件或套接字。</translation>
    </message>
    <message>
        <source>%1 is one of Cadre&apos;s own files, which no sandbox may reach.</source>
        <translation>%1 是 Cadre 自身的文件，任何沙箱都不得访问。</translation>
    </message>
    <message>
        <source>A variable for the set-up is given by its name alone, such as NPM_TOKEN.</source>
        <translation>准备命令的变量只需给出名称，例如 NPM_TOKEN。</translation>
    </message>
    <message>
        <source>Its value comes from your environment, and is never stored.</source>
        <translation>它的值来自你的环境，绝不会被存储。</translation>
    </message>
    <message>
        <source>What its agents, set-up and check may reach.</source>
        <translation>智能体、准备命令和检查可访问的主机。</translation>
    </message>
    <message>
        <source>Patterns of files that git ignores but the work needs, such as .env.test.</source>
        <translation>被 git 忽略但工作所需的文件的匹配模式，例如 .env.test。</translation>
    </message>
    <message>
        <source>Local ports</source>
        <translation>本地端口</translation>
    </message>
    <message>
        <source>Services on this computer that agents and checks may use, such as 5432.</source>
        <translation>智能体和检查可使用的本机服务，例如 5432。</translation>
    </message>
    <message>
        <source>Local sockets</source>
        <translation>本地套接字</translation>
    </message>
    <message>
        <source>Unix sockets that agents and checks may use, by their full paths.</source>
        <translation>智能体和检查可使用的 Unix 套接字，需填写完整路径。</translation>
    </message>
    <message>
        <source>Set-up&apos;s variables</source>
        <translation>准备命令的变量</translation>
    </message>
    <message>
        <source>Names of your variables that only the set-up gets, such as NPM_TOKEN.</source>
        <translation>仅提供给准备命令的变量名，例如 NPM_TOKEN。</translation>
    </message>
    <message>
        <source>Set-up&apos;s files</source>
        <translation>准备命令的文件</translation>
    </message>
    <message>
        <source>Credential files that only the set-up gets, such as ~/.npmrc.</source>
        <translation>仅提供给准备命令的凭据文件，例如 ~/.npmrc。</translation>
    </message>
    <message>
        <source>%1 is not a folder inside the repository.</source>
        <translation>%1 不是仓库内的文件夹。</translation>
    </message>
    <message>
        <source>Write it from the repository&apos;s top, as in packages/web.</source>
        <translation>请从仓库根目录写起，例如 packages/web。</translation>
    </message>
    <message>
        <source>Or keep the value in an environment variable, and run: cadre secret set %1 --env VARIABLE</source>
        <translation>或将值存入环境变量，然后执行：cadre secret set %1 --env VARIABLE</translation>
    </message>
    <message>
        <source>The header needs a name, and {} where the value goes.</source>
        <translation>请求头需要名称，并用 {} 标出值的位置。</translation>
    </message>
    <message>
        <source>Write it as in: X-Api-Key: {}</source>
        <translation>写法示例：X-Api-Key: {}</translation>
    </message>
    <message>
        <source>Give the name, and not the value.</source>
        <translation>请给出名称，而不是值。</translation>
    </message>
    <message>
        <source>A secret is one line of up to 8,192 ASCII characters.</source>
        <translation>机密须为一行，最多 8,192 个 ASCII 字符。</translation>
    </message>
    <message>
        <source>There is no secret &quot;%1&quot;.</source>
        <translation>没有机密“%1”。</translation>
    </message>
    <message>
        <source>Add one with: cadre secret set NAME</source>
        <translation>添加机密：cadre secret set NAME</translation>
    </message>
    <message>
        <source>The secret %1 needs a value.</source>
        <translation>机密 %1 需要一个值。</translation>
    </message>
    <message>
        <source>The secret %1 has no value.</source>
        <translation>机密 %1 没有值。</translation>
    </message>
    <message>
        <source>Give it one with: cadre secret set %1</source>
        <translation>为它设置值：cadre secret set %1</translation>
    </message>
    <message>
        <source>Set %1 in the environment that starts the run.</source>
        <translation>请在启动运行的环境中设置 %1。</translation>
    </message>
    <message>
        <source>MCP servers and hooks</source>
        <translation>MCP 服务器和钩子</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>One a line, as NAME=COMMAND. Each runs in the agent&apos;s sandbox, with its scope and hosts.</source>
        <translation>每行一个，格式为 NAME=COMMAND。均在智能体的沙箱中运行，沿用其作用域和主机。</translation>
    </message>
    <message>
        <source>At a session&apos;s start</source>
        <translation>会话开始时</translation>
    </message>
    <message>
        <source>A shell command in its sandbox. The agent is told its output; a failure stops the session.</source>
        <translation>在其沙箱中执行的 shell 命令。输出会告知智能体；失败则停止会话。</translation>
    </message>
    <message>
        <source>At a session&apos;s end</source>
        <translation>会话结束时</translation>
    </message>
    <message>
        <source>A shell command in its sandbox, such as a formatter. What it changes joins the agent&apos;s work.</source>
        <translation>在其沙箱中执行的 shell 命令，例如格式化工具。所做的更改会并入智能体的工作。</translation>
    </message>
    <message>
        <source>Where the check is slow: a faster one, which runs after each task. Its agent hears of a failure.</source>
        <translation>检查较慢时使用的更快检查，在每个任务后运行。失败会告知该任务的智能体。</translation>
    </message>
    <message>
        <source>Starts a database or the like inside each sandbox. It must return once that is ready.</source>
        <translation>在每个沙箱内启动数据库等服务。服务就绪后命令必须返回。</translation>
    </message>
    <message>
        <source>Runs the project when you try a result.</source>
        <translation>试运行结果时用于运行项目。</translation>
    </message>
    <message>
        <source>Where it listens; 0 for none.</source>
        <translation>监听的端口；0 表示无。</translation>
    </message>
    <message>
        <source>In a monorepo</source>
        <translation>在 monorepo 中</translation>
    </message>
    <message>
        <source>Subfolder</source>
        <translation>子文件夹</translation>
    </message>
    <message>
        <source>Agents write only in this folder of the repository, such as packages/web.</source>
        <translation>智能体只在仓库的此文件夹中写入，例如 packages/web。</translation>
    </message>
    <message>
        <source>Builds at once</source>
        <translation>并发构建数</translation>
    </message>
    <message>
        <source>Further set-ups and checks wait their turn.</source>
        <translation>超出的准备命令和检查将排队等待。</translation>
    </message>
    <message>
        <source>Memory</source>
        <comment>RAM</comment>
        <translation>内存</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts no MCP server.</source>
        <translation>“%1”无法启动 MCP 服务器。</translation>
    </message>
    <message>
        <source>Write it as NAME=COMMAND, with letters, digits and dashes in the name.</source>
        <translation>请写成 NAME=COMMAND，名称使用字母、数字和短横线。</translation>
    </message>
    <message>
        <source>The MCP server &quot;team&quot; is Cadre&apos;s own.</source>
        <translation>MCP 服务器“team”是 Cadre 自带的。</translation>
    </message>
    <message>
        <source>Its registry seems to need these credentials of yours: %1
If you trust the project with them, name them for its set-up, which alone gets them.</source>
        <translation>其软件包仓库似乎需要你的以下凭据：%1
如果你信任此项目，请将它们指定给准备命令，只有准备命令能获得它们。</translation>
    </message>
    <message>
        <source>its commands</source>
        <translation>其命令</translation>
    </message>
    <message>
        <source>Judging by %1, this project&apos;s tests need Docker. A sandbox has none, because whoever reaches Docker controls this computer. Give the project a service command that starts the server itself, or run the containers outside and grant their ports, or narrow the check to tests that do without.</source>
        <translation>从 %1 来看，此项目的测试需要 Docker。沙箱中没有 Docker，因为能访问 Docker 就能控制这台电脑。请为项目设置一条直接启动服务器的服务命令，或在沙箱外运行容器并授权其端口，或将检查缩小到不需要 Docker 的测试。</translation>
    </message>
    <message>
        <source>A task that is assigned to an agent starts as a run.</source>
        <translation>分配给智能体的任务会作为一次运行启动。</translation>
    </message>
    <message>
        <source>An @mention wakes an idle agent.</source>
        <translation>@提及会唤醒空闲的智能体。</translation>
    </message>
    <message>
        <source>A direct message, or one about its task, wakes an idle agent.</source>
        <translation>私信或与其任务有关的消息会唤醒空闲的智能体。</translation>
    </message>
    <message>
        <source>This file needs a list under `%1:`.</source>
        <translation>此文件的 `%1:` 下需要一个列表。</translation>
    </message>
    <message>
        <source>This trigger has no effect.</source>
        <translation>此触发器不起作用。</translation>
    </message>
    <message>
        <source>An agent wakes `on` task_assigned, mention or message, or by a `cron`.</source>
        <translation>智能体可通过 `on`（task_assigned、mention 或 message）或 `cron` 唤醒。</translation>
    </message>
    <message>
        <source>The webhook %1 has this path.</source>
        <translation>Webhook %1 已使用此路径。</translation>
    </message>
    <message>
        <source>There is no trigger &quot;%1&quot;.</source>
        <translation>没有触发器“%1”。</translation>
    </message>
    <message>
        <source>`cadre triggers` lists them.</source>
        <translation>可用 `cadre triggers` 列出。</translation>
    </message>
    <message>
        <source>A schedule needs --cron, and a webhook --path.</source>
        <translation>定时计划需要 --cron，Webhook 需要 --path。</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>请指定其中一个。</translation>
    </message>
    <message>
        <source>Say what the agent is to do.</source>
        <translation>请说明智能体要做什么。</translation>
    </message>
    <message>
        <source>Choose another id.</source>
        <translation>请另选 ID。</translation>
    </message>
    <message>
        <source>%1 is built in.</source>
        <translation>%1 是内置的。</translation>
    </message>
    <message>
        <source>Switch it off with: cadre trigger disable %1</source>
        <translation>关闭它：cadre trigger disable %1</translation>
    </message>
    <message>
        <source>Runs a company&apos;s schedules and webhooks</source>
        <translation>运行公司的定时计划和 Webhook</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices here.</source>
        <translation>“%1”不是此处的可选值。</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>请填写以下之一：%1。</translation>
    </message>
    <message>
        <source>There is no workflow &quot;%1&quot;.</source>
        <translation>没有工作流“%1”。</translation>
    </message>
    <message>
        <source>`cadre workflows` lists them.</source>
        <translation>可用 `cadre workflows` 列出。</translation>
    </message>
    <message>
        <source>The timeout cannot be &quot;%1&quot;.</source>
        <translation>超时不能为“%1”。</translation>
    </message>
    <message>
        <source>Write it as 90s, 15m, 1h30m or 2d, up to 11d.</source>
        <translation>请写成 90s、15m、1h30m 或 2d 的形式，最长 11d。</translation>
    </message>
    <message>
        <source>&quot;0 9 * * 1-5&quot; is nine o&apos;clock on weekdays.</source>
        <translation>“0 9 * * 1-5”表示工作日 9 点。</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;.</source>
        <translation>没有时区“%1”。</translation>
    </message>
    <message>
        <source>Write it as Europe/Berlin or UTC.</source>
        <translation>请写成 Europe/Berlin 或 UTC 的形式。</translation>
    </message>
    <message>
        <source>A webhook&apos;s path cannot be &quot;%1&quot;.</source>
        <translation>Webhook 的路径不能为“%1”。</translation>
    </message>
    <message>
        <source>Write it as /github or /hooks/alerts.</source>
        <translation>请写成 /github 或 /hooks/alerts 的形式。</translation>
    </message>
    <message>
        <source>The condition cannot be &quot;%1&quot;.</source>
        <translation>条件不能为“%1”。</translation>
    </message>
    <message>
        <source>Write it as PATH, PATH == VALUE or PATH != VALUE.</source>
        <translation>请写成 PATH、PATH == VALUE 或 PATH != VALUE。</translation>
    </message>
    <message>
        <source>rate_limit is a number of deliveries a minute, from 1 to %1.</source>
        <translation>rate_limit 是每分钟的投递次数，范围为 1 到 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect.</source>
        <translation>“%1”不起作用。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>你是指“%1”吗？</translation>
    </message>
    <message>
        <source>This must be text.</source>
        <translation>此处必须是文本。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>此处必须是 true 或 false。</translation>
    </message>
    <message>
        <source>This must be a map of names to values.</source>
        <translation>此处必须是名称到值的映射。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an agent&apos;s id: it stands for you, or for Cadre.</source>
        <translation>“%1”不能用作智能体的 ID：它代表你或 Cadre。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>With its sub-workflows, this has more than %1 steps.</source>
        <translation>连同子工作流在内，步骤超过 %1 个。</translation>
    </message>
    <message>
        <source>Split it into workflows that are started one by one.</source>
        <translation>请拆分为多个工作流，逐个启动。</translation>
    </message>
    <message>
        <source>The workflow &quot;%1&quot; ends before it does anything.</source>
        <translation>工作流“%1”未做任何事就结束了。</translation>
    </message>
    <message>
        <source>Put a step that works first in it.</source>
        <translation>请在开头放一个执行工作的步骤。</translation>
    </message>
    <message>
        <source>A workflow cannot contain itself: %1.</source>
        <translation>工作流不能包含自身：%1。</translation>
    </message>
    <message>
        <source>To repeat steps, lead a transition back to the first of them.</source>
        <translation>如需重复步骤，请添加转移，回到其中的第一步。</translation>
    </message>
    <message>
        <source>The company has no workflow &quot;%1&quot;.</source>
        <translation>公司没有工作流“%1”。</translation>
    </message>
    <message>
        <source>Add it as team/workflows/%1.yaml.</source>
        <translation>请将其添加为 team/workflows/%1.yaml。</translation>
    </message>
    <message>
        <source>%1: approval</source>
        <translation>%1：审批</translation>
    </message>
    <message>
        <source>%1: review %2</source>
        <translation>%1：评审 %2</translation>
    </message>
    <message>
        <source>No agent has the role &quot;%1&quot;.</source>
        <translation>没有智能体担任角色“%1”。</translation>
    </message>
    <message>
        <source>Name another role, or run: cadre agent add --name NAME --role %1</source>
        <translation>请指定其他角色，或执行：cadre agent add --name NAME --role %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the path of one file.</source>
        <translation>“%1”不是单个文件的路径。</translation>
    </message>
    <message>
        <source>Start it at the company&apos;s root. It may hold {{project}} and {{task_id}}.</source>
        <translation>请从公司根目录写起。可包含 {{project}} 和 {{task_id}}。</translation>
    </message>
    <message>
        <source>%1 may not write %2, so its content will only be in the step&apos;s report.</source>
        <translation>%1 不能写入 %2，因此其内容只会出现在步骤报告中。</translation>
    </message>
    <message>
        <source>Name a path in the agent&apos;s scope, or widen the scope.</source>
        <translation>请指定智能体作用域内的路径，或扩大作用域。</translation>
    </message>
    <message numerus="yes">
        <source>This step needs %n different reviewers, and no agent reviews its own work.</source>
        <translation>
            <numerusform>此步骤需要 %n 位不同的评审者，且智能体不能评审自己的工作。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an agent with the reviewers&apos; role, name another, or lower min_approvals.</source>
        <translation>请添加担任该评审角色的智能体、指定其他角色，或调低 min_approvals。</translation>
    </message>
    <message>
        <source>Nothing leads to the step &quot;%1&quot;.</source>
        <translation>没有路径通向步骤“%1”。</translation>
    </message>
    <message>
        <source>Name it in another step&apos;s transitions, or remove it.</source>
        <translation>请在其他步骤的 transitions 中指定它，或将其移除。</translation>
    </message>
    <message>
        <source>No way leads from here to an end.</source>
        <translation>从这里无法到达终点。</translation>
    </message>
    <message>
        <source>Add a step with &quot;type: terminal&quot;, and a transition to it.</source>
        <translation>请添加一个带“type: terminal”的步骤，以及通向它的转移。</translation>
    </message>
    <message>
        <source>%1 has the id &quot;%2&quot; too.</source>
        <translation>%1 的 ID 也是“%2”。</translation>
    </message>
    <message>
        <source>A workflow needs a list of 1 to %1 steps.</source>
        <translation>工作流需要一个包含 1 到 %1 个步骤的列表。</translation>
    </message>
    <message>
        <source>Write &quot;steps:&quot;, and start each step below it with &quot;- id:&quot;.</source>
        <translation>请写上“steps:”，其下每个步骤以“- id:”开头。</translation>
    </message>
    <message>
        <source>Use up to 64 letters, digits, dashes and underscores, as in &quot;id: code_review&quot;.</source>
        <translation>请使用最多 64 个字母、数字、短横线和下划线，例如“id: code_review”。</translation>
    </message>
    <message>
        <source>The key %1 is unknown.</source>
        <translation>无法识别键 %1。</translation>
    </message>
    <message>
        <source>Cadre does not know &quot;%1&quot; here.</source>
        <translation>Cadre 无法识别此处的“%1”。</translation>
    </message>
    <message>
        <source>This step has no id.</source>
        <translation>此步骤没有 ID。</translation>
    </message>
    <message>
        <source>Start it with one, as in &quot;- id: write&quot;.</source>
        <translation>请以 ID 开头，例如“- id: write”。</translation>
    </message>
    <message>
        <source>An earlier step has the id &quot;%1&quot; too.</source>
        <translation>前面某个步骤的 ID 也是“%1”。</translation>
    </message>
    <message>
        <source>can_skip_if has no effect: no step is ever skipped.</source>
        <translation>can_skip_if 不起作用：步骤永远不会被跳过。</translation>
    </message>
    <message>
        <source>Give the step before it an outcome that leads past it.</source>
        <translation>请为前一个步骤添加一个绕过它的结果。</translation>
    </message>
    <message>
        <source>Write it as 90s, 15m, 1h30m or 2d, up to 14d.</source>
        <translation>请写成 90s、15m、1h30m 或 2d 的形式，最长 14d。</translation>
    </message>
    <message>
        <source>A timeout has no effect on this kind of step.</source>
        <translation>超时对此类步骤不起作用。</translation>
    </message>
    <message>
        <source>Put it on an agent&apos;s step, a review or a gate.</source>
        <translation>请将其设在智能体步骤、评审或审批关卡上。</translation>
    </message>
    <message>
        <source>This workflow has no step &quot;%1&quot;.</source>
        <translation>此工作流没有步骤“%1”。</translation>
    </message>
    <message>
        <source>This step never comes out as &quot;%1&quot;.</source>
        <translation>此步骤不会产生结果“%1”。</translation>
    </message>
    <message>
        <source>Use one of: %1, %2, timeout, exhausted.</source>
        <translation>请使用以下之一：%1、%2、timeout、exhausted。</translation>
    </message>
    <message>
        <source>transitions should be a map.</source>
        <translation>transitions 应为映射。</translation>
    </message>
    <message>
        <source>Write each as &quot;outcome: step&quot;, such as &quot;done: review&quot;.</source>
        <translation>请将每一项写成“outcome: step”，例如“done: review”。</translation>
    </message>
    <message>
        <source>Conditions have no effect: the default is always taken.</source>
        <translation>条件不起作用：始终采用默认路径。</translation>
    </message>
    <message>
        <source>Give the step an outcome for each way, and its agent will choose.</source>
        <translation>请为步骤的每条路径设置一个结果，由其智能体选择。</translation>
    </message>
    <message>
        <source>This step names no workflow.</source>
        <translation>此步骤未指定工作流。</translation>
    </message>
    <message>
        <source>Add one, such as &quot;workflow: release&quot;.</source>
        <translation>请添加一个，例如“workflow: release”。</translation>
    </message>
    <message>
        <source>This step has no agent.</source>
        <translation>此步骤没有智能体。</translation>
    </message>
    <message>
        <source>Add &quot;assigned_role: developer&quot;, or &quot;assigned_to:&quot; with an agent&apos;s id.</source>
        <translation>请添加“assigned_role: developer”，或添加“assigned_to:”并填写智能体的 ID。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>紧急</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>Direct messages</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Marketing</source>
        <translation>营销</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
    <message>
        <source>Between the two of them. Both get what you write.</source>
        <translation>这是他们两者之间的对话。双方都会收到你写的内容。</translation>
    </message>
    <message>
        <source>Between you and %1, and closed to the other agents.</source>
        <translation>这是你与 %1 之间的对话，其他智能体不可见。</translation>
    </message>
    <message>
        <source>For all who see the task. Whoever it is assigned to gets what you write.</source>
        <translation>所有能看到此任务的人可见。任务负责人会收到你写的内容。</translation>
    </message>
    <message>
        <source>For all who may read the project. Mention an agent to get its attention.</source>
        <translation>所有可读取此项目的人可见。提及智能体可引起它的注意。</translation>
    </message>
    <message>
        <source>For the agents of this run. Those at work get what you write.</source>
        <translation>面向此次运行的智能体。正在工作的智能体会收到你写的内容。</translation>
    </message>
    <message>
        <source>For the whole team. Mention an agent to get its attention.</source>
        <translation>面向整个团队。提及智能体可引起它的注意。</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>保留时长</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>直到 %1</translation>
    </message>
    <message>
        <source>Until it is removed</source>
        <translation>直到被移除</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>一小时</translation>
    </message>
    <message>
        <source>For a day</source>
        <translation>一天</translation>
    </message>
    <message>
        <source>For a week</source>
        <translation>一周</translation>
    </message>
    <message>
        <source>could not reach %1</source>
        <translation>未能送达 %1</translation>
    </message>
    <message>
        <source>reached %1</source>
        <translation>已送达 %1</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1 接收</translation>
    </message>
    <message>
        <source>In a run</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Run finished</source>
        <translation>运行已结束</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>在 %1 之后</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>`cadre task show %1` also lists the %2 earlier changes.</source>
        <translation>`cadre task show %1` 还会列出更早的 %2 项更改。</translation>
    </message>
    <message>
        <source>Blocked, and waits for you</source>
        <translation>已阻塞，等待你处理</translation>
    </message>
    <message>
        <source>Blocked, and waits for %1</source>
        <translation>已阻塞，等待 %1 处理</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Messages: %1</source>
        <translation>消息：%1</translation>
    </message>
    <message>
        <source>Depends on %1: %2</source>
        <translation>依赖 %1：%2</translation>
    </message>
    <message>
        <source>Needed by %1: %2</source>
        <translation>被 %1 依赖：%2</translation>
    </message>
    <message>
        <source>Part of %1: %2</source>
        <translation>属于 %1：%2</translation>
    </message>
    <message>
        <source>Has part %1: %2</source>
        <translation>子任务 %1：%2</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>The check failed before any change</source>
        <translation>检查在更改之前就已失败</translation>
    </message>
    <message>
        <source>together with %1</source>
        <translation>与 %1 协作</translation>
    </message>
    <message>
        <source>A follow-up, with no new plan</source>
        <translation>后续跟进，没有新计划</translation>
    </message>
    <message>
        <source>Your own changes joined the run.</source>
        <translation>你自己的更改已并入此次运行。</translation>
    </message>
    <message>
        <source>Before any change</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>Checking the base…</source>
        <translation>正在检查基线…</translation>
    </message>
    <message>
        <source>Choose below</source>
        <translation>请在下方选择</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Another turn</source>
        <translation>再来一回合</translation>
    </message>
    <message>
        <source>Land anyway</source>
        <translation>仍然合入</translation>
    </message>
    <message>
        <source>No tasks</source>
        <translation>没有任务</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>你的编辑</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无更改</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>None yet. A task publishes its interface here, for the tasks that build on it. Each of them also gets the request and the plan.</source>
        <translation>暂无。任务会在这里发布其接口，供依赖它的任务使用。这些任务也都会收到请求和计划。</translation>
    </message>
    <message>
        <source>%1, in the task %2</source>
        <translation>%1，在任务 %2 中</translation>
    </message>
    <message>
        <source>Run this in a terminal: %1</source>
        <translation>请在终端中运行：%1</translation>
    </message>
    <message>
        <source>There is a secret %1 already.</source>
        <translation>已存在机密 %1。</translation>
    </message>
    <message>
        <source>Edit that one, or choose another name.</source>
        <translation>请编辑该机密，或换一个名称。</translation>
    </message>
    <message>
        <source>It has both a value and a variable.</source>
        <translation>同时填写了值和变量。</translation>
    </message>
    <message>
        <source>Leave one of them empty.</source>
        <translation>请将其中一项留空。</translation>
    </message>
    <message>
        <source>%1 One on each line.</source>
        <translation>%1每行一个。</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>保存更改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>The set-up already fails on %1, without any agent&apos;s change.</source>
        <translation>在智能体未做任何更改时，准备命令在 %1 上就已失败。</translation>
    </message>
    <message>
        <source>The check already fails on %1, without any agent&apos;s change.</source>
        <translation>在智能体未做任何更改时，检查在 %1 上就已失败。</translation>
    </message>
    <message>
        <source>created it</source>
        <translation>创建了任务</translation>
    </message>
    <message>
        <source>approved it</source>
        <translation>批准了任务</translation>
    </message>
    <message>
        <source>sent it back</source>
        <translation>退回了任务</translation>
    </message>
    <message>
        <source>blocked it</source>
        <translation>标记为受阻</translation>
    </message>
    <message>
        <source>unblocked it</source>
        <translation>解除了阻塞</translation>
    </message>
    <message>
        <source>started a run</source>
        <translation>启动了运行</translation>
    </message>
    <message>
        <source>unassigned it</source>
        <translation>取消了分配</translation>
    </message>
    <message>
        <source>assigned it to %1</source>
        <translation>分配给了 %1</translation>
    </message>
    <message>
        <source>changed its %1</source>
        <translation>更改了 %1</translation>
    </message>
    <message>
        <source>moved it to %1</source>
        <translation>移到了 %1</translation>
    </message>
    <message>
        <source>noted</source>
        <translation>添加了备注</translation>
    </message>
    <message>
        <source>About: %1</source>
        <translation>关于：%1</translation>
    </message>
    <message>
        <source>The board has no task &quot;%1&quot;.</source>
        <translation>看板上没有任务“%1”。</translation>
    </message>
    <message>
        <source>The action `list` shows those that you may see.</source>
        <translation>`list` 操作会列出你可查看的任务。</translation>
    </message>
    <message>
        <source>`cadre task list` shows the tasks.</source>
        <translation>`cadre task list` 可列出任务。</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters.</source>
        <translation>%1 超过了 %2 个字符。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>请缩短。</translation>
    </message>
    <message>
        <source>%1 may have %2 items of %3 characters.</source>
        <translation>%1 最多可有 %2 项，每项最多 %3 个字符。</translation>
    </message>
    <message>
        <source>The board has no pin &quot;%1&quot;.</source>
        <translation>看板上没有公告“%1”。</translation>
    </message>
    <message>
        <source>%1 was pinned by %2, so it is not yours to change.</source>
        <translation>%1 由 %2 发布，你无权更改。</translation>
    </message>
    <message>
        <source>You have %1 pins already.</source>
        <translation>你已有 %1 条公告。</translation>
    </message>
    <message>
        <source>Remove or replace one.</source>
        <translation>请移除或替换一条。</translation>
    </message>
    <message>
        <source>A direct channel is named after one agent, or two.</source>
        <translation>私信频道须以一个或两个智能体命名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a channel&apos;s name.</source>
        <translation>“%1”不能用作频道名称。</translation>
    </message>
    <message>
        <source>Use small letters, digits and dashes, as in: general</source>
        <translation>请使用小写字母、数字和连字符，例如：general</translation>
    </message>
    <message>
        <source>The channel %1 is closed to you.</source>
        <translation>你无权访问频道 %1。</translation>
    </message>
    <message>
        <source>Run %1: %2. %3</source>
        <translation>运行 %1：%2。%3</translation>
    </message>
    <message>
        <source>Run %1 works on %2 already.</source>
        <translation>运行 %1 已在处理 %2。</translation>
    </message>
    <message>
        <source>Let it end, or stop it with: cadre cancel %1</source>
        <translation>请等它结束，或用此命令停止：cadre cancel %1</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 的状态为 %2。</translation>
    </message>
    <message>
        <source>Move it to the backlog first.</source>
        <translation>请先将其移到待办。</translation>
    </message>
    <message>
        <source>%1 is blocked: %2</source>
        <translation>%1 受阻：%2</translation>
    </message>
    <message>
        <source>Lift that with: cadre task unblock %1</source>
        <translation>用此命令解除：cadre task unblock %1</translation>
    </message>
    <message>
        <source>%1 depends on what is not done yet: %2.</source>
        <translation>%1 依赖尚未完成的任务：%2。</translation>
    </message>
    <message>
        <source>That changes nothing in %1.</source>
        <translation>这不会对 %1 产生任何更改。</translation>
    </message>
    <message>
        <source>%1 would depend on itself.</source>
        <translation>这会使 %1 依赖自身。</translation>
    </message>
    <message>
        <source>%1 would be a part of itself.</source>
        <translation>这会使 %1 成为自身的子任务。</translation>
    </message>
    <message>
        <source>A blocked task needs a reason.</source>
        <translation>受阻的任务需要说明原因。</translation>
    </message>
    <message>
        <source>Use the action `block`.</source>
        <translation>请使用 `block` 操作。</translation>
    </message>
    <message>
        <source>%1 is done only once it is approved, or its run has landed.</source>
        <translation>%1 只有获得批准或其运行合入后才算完成。</translation>
    </message>
    <message>
        <source>Move it to review.</source>
        <translation>请将其移到评审。</translation>
    </message>
    <message>
        <source>Only whoever made %1 may cancel it.</source>
        <translation>只有 %1 的创建者才能取消它。</translation>
    </message>
    <message>
        <source>Block it, and say why.</source>
        <translation>请将其标记为受阻，并说明原因。</translation>
    </message>
    <message>
        <source>%1 is assigned to nobody.</source>
        <translation>%1 尚未分配给任何人。</translation>
    </message>
    <message>
        <source>Say who is to do it.</source>
        <translation>请指定负责人。</translation>
    </message>
    <message>
        <source>%1 is not yours to change.</source>
        <translation>你无权更改 %1。</translation>
    </message>
    <message>
        <source>You may add a note to it.</source>
        <translation>你可以为它添加备注。</translation>
    </message>
    <message>
        <source>Only the user may take away a review that %1 needs.</source>
        <translation>只有用户才能取消 %1 所需的评审。</translation>
    </message>
    <message>
        <source>%1 is not in review, but %2.</source>
        <translation>%1 不在评审中，其状态为 %2。</translation>
    </message>
    <message>
        <source>Only the user may decide on %1 now.</source>
        <translation>现在只有用户才能对 %1 做决定。</translation>
    </message>
    <message>
        <source>%1 was assigned to you, so another must review it.</source>
        <translation>%1 是分配给你的，须由他人评审。</translation>
    </message>
    <message>
        <source>You are not a reviewer of %1.</source>
        <translation>你不是 %1 的评审者。</translation>
    </message>
    <message>
        <source>%1 has %2 blockers already.</source>
        <translation>%1 已有 %2 项阻碍。</translation>
    </message>
    <message>
        <source>%1 is not blocked.</source>
        <translation>%1 未受阻。</translation>
    </message>
    <message>
        <source>What blocks %1 is for another to lift.</source>
        <translation>%1 的阻碍须由他人解除。</translation>
    </message>
    <message>
        <source>In place of tasks: the project already does what was asked, or it was a question. The summary is your answer</source>
        <translation>代替任务：项目已满足要求，或请求只是提问。摘要即为你的回答</translation>
    </message>
    <message>
        <source>Ids of tasks beside it, with which it must agree on an interface by message</source>
        <translation>须通过消息与其商定接口的并行任务的 ID</translation>
    </message>
    <message>
        <source>A faster one, which runs after each task</source>
        <translation>更快的检查命令，在每个任务后运行</translation>
    </message>
    <message>
        <source>The shell command that starts a database or the like in each sandbox</source>
        <translation>在每个沙箱中启动数据库等服务的 shell 命令</translation>
    </message>
    <message>
        <source>The shell command that runs the project, for you to try</source>
        <translation>启动项目供你试运行的 shell 命令</translation>
    </message>
    <message>
        <source>The port on which that listens; 0 for none</source>
        <translation>其监听的端口；0 表示无</translation>
    </message>
    <message>
        <source>The folder of the repository outside which agents write nothing</source>
        <translation>仓库中的文件夹，智能体不会在其外写入</translation>
    </message>
    <message>
        <source>A port of this machine&apos;s loopback that they may reach</source>
        <translation>它们可访问的本机回环端口</translation>
    </message>
    <message>
        <source>The full path of a Unix socket that they may reach</source>
        <translation>它们可访问的 Unix 套接字的完整路径</translation>
    </message>
    <message>
        <source>The name of a variable of yours that only the set-up gets</source>
        <translation>仅提供给准备命令的环境变量名</translation>
    </message>
    <message>
        <source>The full path of a credential file that only the set-up gets</source>
        <translation>仅提供给准备命令的凭据文件的完整路径</translation>
    </message>
    <message>
        <source>A git repository, or a package in one</source>
        <translation>git 仓库，或其中的一个包</translation>
    </message>
    <message>
        <source>Work on the company&apos;s own files, such as knowledge/, with no git project</source>
        <translation>处理公司自己的文件（如 knowledge/），不使用 git 项目</translation>
    </message>
    <message>
        <source>Start from your uncommitted changes too, and land as uncommitted edits</source>
        <translation>连同你未提交的更改一起开始，并以未提交的编辑形式合入</translation>
    </message>
    <message>
        <source>Only answer: one session, which changes nothing</source>
        <translation>仅回答：一次会话，不做任何更改</translation>
    </message>
    <message>
        <source>One developer session and the check, with no plan or review</source>
        <translation>一次开发者会话加检查，不做计划和评审</translation>
    </message>
    <message>
        <source>The whole loop, which is the default</source>
        <translation>完整流程（默认）</translation>
    </message>
    <message>
        <source>An agent&apos;s id, in place of the developer</source>
        <translation>智能体 ID，代替开发者</translation>
    </message>
    <message>
        <source>A run&apos;s id, or that of a change in the inbox</source>
        <translation>运行 ID，或收件箱中某项更改的 ID</translation>
    </message>
    <message>
        <source>Choose what to do about a check that fails before any change</source>
        <translation>选择如何处理更改前就已失败的检查</translation>
    </message>
    <message>
        <source>go-on, fix, narrow or again</source>
        <translation>go-on、fix、narrow 或 again</translation>
    </message>
    <message>
        <source>With narrow: this run&apos;s check from now on</source>
        <translation>配合 narrow：此次运行今后使用的检查</translation>
    </message>
    <message>
        <source>Start no further sessions in a run, or anywhere</source>
        <translation>在某次运行中或全局不再启动新会话</translation>
    </message>
    <message>
        <source>Every run, and every trigger</source>
        <translation>所有运行和所有触发器</translation>
    </message>
    <message>
        <source>All that `pause --all` paused</source>
        <translation>`pause --all` 暂停的全部内容</translation>
    </message>
    <message>
        <source>Whose conversation. By default, the developer&apos;s latest</source>
        <translation>谁的对话。默认为开发者最近的一次</translation>
    </message>
    <message>
        <source>Go on with the developer&apos;s conversation in a run that has ended, then check again</source>
        <translation>在已结束的运行中继续开发者的对话，然后重新检查</translation>
    </message>
    <message>
        <source>What you want next; - reads stdin</source>
        <translation>你接下来的需求；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>Resume a session in its own CLI, in its sandbox. What changes joins the run</source>
        <translation>在会话自己的 CLI 和沙箱中恢复会话。更改会并入运行</translation>
    </message>
    <message>
        <source>That session&apos;s conversation, such as s2</source>
        <translation>该会话的对话，如 s2</translation>
    </message>
    <message>
        <source>Edit a run&apos;s result in your editor. What changes joins the run</source>
        <translation>在你的编辑器中编辑运行结果。更改会并入运行</translation>
    </message>
    <message>
        <source>A file to open. By default, those that the run changed</source>
        <translation>要打开的文件。默认为运行更改过的文件</translation>
    </message>
    <message>
        <source>Bring your own changes to a run&apos;s result into it, and check again</source>
        <translation>将你对运行结果的更改并入该运行，并重新检查</translation>
    </message>
    <message>
        <source>Delete the copy that `edit` made, with the changes that have not joined</source>
        <translation>删除 `edit` 创建的副本，连同尚未并入的更改</translation>
    </message>
    <message>
        <source>Run the project&apos;s start command on a run&apos;s result, and forward its ports until Ctrl+C</source>
        <translation>对运行结果执行项目的启动命令，并转发其端口，按 Ctrl+C 结束</translation>
    </message>
    <message>
        <source>The shell command, in place of the project&apos;s</source>
        <translation>shell 命令，代替项目的命令</translation>
    </message>
    <message>
        <source>Forward only this port</source>
        <translation>仅转发此端口</translation>
    </message>
    <message>
        <source>All that someone new to it needs to do it</source>
        <translation>不了解情况的人完成它所需的全部信息</translation>
    </message>
    <message>
        <source>By default, implementation</source>
        <translation>默认为 implementation</translation>
    </message>
    <message>
        <source>By default, medium</source>
        <translation>默认为 medium</translation>
    </message>
    <message>
        <source>Its column</source>
        <translation>所在的列</translation>
    </message>
    <message>
        <source>An agent&apos;s id, or user</source>
        <translation>智能体 ID 或 user</translation>
    </message>
    <message>
        <source>Who must approve it: an agent&apos;s id, or user</source>
        <translation>须由谁批准：智能体 ID 或 user</translation>
    </message>
    <message>
        <source>The workflow that it is to follow</source>
        <translation>要遵循的工作流</translation>
    </message>
    <message>
        <source>The task that it is a part of</source>
        <translation>所属的父任务</translation>
    </message>
    <message>
        <source>A task that must be done first</source>
        <translation>必须先完成的任务</translation>
    </message>
    <message>
        <source>A word to find it by</source>
        <translation>用于查找它的关键词</translation>
    </message>
    <message>
        <source>The text under the title</source>
        <translation>标题下的正文</translation>
    </message>
    <message>
        <source>alerts, overview, agents, recent or another. By default, overview</source>
        <translation>alerts、overview、agents、recent 或其他。默认为 overview</translation>
    </message>
    <message>
        <source>By default, info</source>
        <translation>默认为 info</translation>
    </message>
    <message>
        <source>Minutes until it goes by itself</source>
        <translation>多少分钟后自动撤下</translation>
    </message>
    <message>
        <source>An earlier pin, which it replaces</source>
        <translation>要替换的旧公告</translation>
    </message>
    <message>
        <source>The task that it is about</source>
        <translation>相关的任务</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>A task&apos;s id on the board, such as T-1</source>
        <translation>看板上的任务 ID，如 T-1</translation>
    </message>
    <message>
        <source>A remark for its history</source>
        <translation>记入其历史的备注</translation>
    </message>
    <message>
        <source>Why; - reads stdin</source>
        <translation>原因；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>List the board&apos;s open tasks, the most urgent first</source>
        <translation>列出看板上未完成的任务，最紧急的在前</translation>
    </message>
    <message>
        <source>Only this column</source>
        <translation>仅此列</translation>
    </message>
    <message>
        <source>Only this agent&apos;s</source>
        <translation>仅此智能体的</translation>
    </message>
    <message>
        <source>Also those that are done or cancelled</source>
        <translation>包括已完成或已取消的</translation>
    </message>
    <message>
        <source>Show a task of the board, with its history</source>
        <translation>显示看板任务及其历史</translation>
    </message>
    <message>
        <source>Put a task on the board</source>
        <translation>向看板添加任务</translation>
    </message>
    <message>
        <source>Change, move or comment on a task of the board</source>
        <translation>更改、移动或评论看板任务</translation>
    </message>
    <message>
        <source>Accept a task that is in review</source>
        <translation>接受评审中的任务</translation>
    </message>
    <message>
        <source>Send a task that is in review back</source>
        <translation>退回评审中的任务</translation>
    </message>
    <message>
        <source>Say what holds a task up</source>
        <translation>说明任务受阻的原因</translation>
    </message>
    <message>
        <source>Who can lift it. By default, you</source>
        <translation>谁能解除。默认为你</translation>
    </message>
    <message>
        <source>Lift what holds a task up</source>
        <translation>解除任务的阻碍</translation>
    </message>
    <message>
        <source>Start a task of the board as a run</source>
        <translation>将看板任务作为运行启动</translation>
    </message>
    <message>
        <source>Plan, execute and review, though it has an agent</source>
        <translation>即使已指定智能体，也进行规划、执行和评审</translation>
    </message>
    <message>
        <source>Such as general, dm-AGENT, task-ID, project-NAME or run-ID</source>
        <translation>如 general、dm-AGENT、task-ID、project-NAME 或 run-ID</translation>
    </message>
    <message>
        <source>Write in a channel, or to an agent</source>
        <translation>在频道中发言，或给智能体发消息</translation>
    </message>
    <message>
        <source>The text, in which @AGENT mentions one; - reads stdin</source>
        <translation>文本，可用 @AGENT 提及智能体；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>A task, a file or an address that it is about</source>
        <translation>相关的任务、文件或地址</translation>
    </message>
    <message>
        <source>Show the latest messages</source>
        <translation>显示最新消息</translation>
    </message>
    <message>
        <source>How many; by default, 50</source>
        <translation>数量；默认为 50</translation>
    </message>
    <message>
        <source>List the channels</source>
        <translation>列出频道</translation>
    </message>
    <message>
        <source>List the pins, in their groups</source>
        <translation>按分组列出公告</translation>
    </message>
    <message>
        <source>Pin a notice to the board</source>
        <translation>在看板上发布公告</translation>
    </message>
    <message>
        <source>Take a pin off the board</source>
        <translation>从看板撤下公告</translation>
    </message>
    <message>
        <source>Such as P-1</source>
        <translation>如 P-1</translation>
    </message>
    <message>
        <source>Show the notes that a run&apos;s planner and tasks published</source>
        <translation>显示运行的规划者和任务发布的备注</translation>
    </message>
    <message>
        <source>What a secret_ref calls it</source>
        <translation>secret_ref 引用它时用的名称</translation>
    </message>
    <message>
        <source>Keep a secret in the keyring, from stdin or a prompt</source>
        <translation>将机密存入密钥环，从 stdin 读取或按提示输入</translation>
    </message>
    <message>
        <source>A host that `fetch` may send it to</source>
        <translation>`fetch` 可将其发往的主机</translation>
    </message>
    <message>
        <source>An agent that may use it. By default, each that has `fetch`</source>
        <translation>可使用它的智能体。默认为所有拥有 `fetch` 的智能体</translation>
    </message>
    <message>
        <source>How it is sent. By default, &quot;Authorization: Bearer {}&quot;</source>
        <translation>发送方式。默认为 &quot;Authorization: Bearer {}&quot;</translation>
    </message>
    <message>
        <source>Take it from this environment variable, in place of the keyring</source>
        <translation>从此环境变量读取，代替密钥环</translation>
    </message>
    <message>
        <source>Keep its value, and change only the rest</source>
        <translation>保留其值，仅更改其余部分</translation>
    </message>
    <message>
        <source>Delete a secret</source>
        <translation>删除机密</translation>
    </message>
    <message>
        <source>List the secrets, without their values</source>
        <translation>列出机密，不显示其值</translation>
    </message>
    <message>
        <source>Such as T-1; for all but list and create</source>
        <translation>如 T-1；用于 list 和 create 以外的所有操作</translation>
    </message>
    <message>
        <source>For reject and block</source>
        <translation>用于 reject 和 block</translation>
    </message>
    <message>
        <source>Who can lift the block. By default, user</source>
        <translation>谁能解除阻碍。默认为 user</translation>
    </message>
    <message>
        <source>The id of a task in this run&apos;s plan, an agent&apos;s id, user, or a channel: general, task-T-1, project-NAME</source>
        <translation>此次运行计划中的任务 ID、智能体 ID、user，或频道：general、task-T-1、project-NAME</translation>
    </message>
    <message>
        <source>The text. @ID gets that agent&apos;s attention</source>
        <translation>文本。@ID 可提醒该智能体</translation>
    </message>
    <message>
        <source>Tasks, files or addresses that it is about</source>
        <translation>相关的任务、文件或地址</translation>
    </message>
    <message>
        <source>For a task of this run: keep yours open until it answers. End your turn then</source>
        <translation>用于此次运行中的任务：在对方回复前保持你的任务未结束。随后请结束你的回合</translation>
    </message>
    <message>
        <source>By default, interface-&lt;your task&gt;. Only its author can replace a note</source>
        <translation>默认为 interface-&lt;你的任务&gt;。备注只能由其作者替换</translation>
    </message>
    <message>
        <source>Names, signatures, formats and errors, exactly</source>
        <translation>准确的名称、签名、格式和错误</translation>
    </message>
    <message>
        <source>Words, all of which must occur</source>
        <translation>必须全部出现的词</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>仅限这些</translation>
    </message>
    <message>
        <source>Only in this folder, channel or project</source>
        <translation>仅限此文件夹、频道或项目</translation>
    </message>
    <message>
        <source>By default, 10</source>
        <translation>默认为 10</translation>
    </message>
    <message>
        <source>http:// or https://</source>
        <translation>http:// 或 https://</translation>
    </message>
    <message>
        <source>By default, GET</source>
        <translation>默认为 GET</translation>
    </message>
    <message>
        <source>A string for each name</source>
        <translation>每个名称对应一个字符串</translation>
    </message>
    <message>
        <source>The name of a secret, which Cadre adds and you never see</source>
        <translation>机密的名称；机密由 Cadre 添加，你不会看到</translation>
    </message>
    <message>
        <source>A trigger&apos;s id</source>
        <translation>触发器 ID</translation>
    </message>
    <message>
        <source>Give the CEO an intent, to make tasks of or to propose a change to the team</source>
        <translation>向 CEO 传达意图，由其拆分为任务或提议调整团队</translation>
    </message>
    <message>
        <source>A project whose code it may look at</source>
        <translation>允许其查看代码的项目</translation>
    </message>
    <message>
        <source>Take a result or a notice out of the inbox, and leave it as it is</source>
        <translation>将结果或通知移出收件箱，不做其他处理</translation>
    </message>
    <message>
        <source>An id from the inbox</source>
        <translation>收件箱条目的 ID</translation>
    </message>
    <message>
        <source>List what can start work by itself, and whether it is on</source>
        <translation>列出可自动启动工作的触发器及其是否启用</translation>
    </message>
    <message>
        <source>Show what the triggers have done lately</source>
        <translation>显示触发器最近的活动</translation>
    </message>
    <message>
        <source>Add a schedule or a webhook. It is off until you enable it</source>
        <translation>添加定时计划或 Webhook。启用后才会生效</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>其 ID</translation>
    </message>
    <message>
        <source>The agent that it starts</source>
        <translation>要启动的智能体</translation>
    </message>
    <message>
        <source>What the agent is to do</source>
        <translation>智能体要做的事</translation>
    </message>
    <message>
        <source>For a schedule: five fields, such as &quot;0 9 * * 1-5&quot;</source>
        <translation>用于定时计划：五个字段，如 &quot;0 9 * * 1-5&quot;</translation>
    </message>
    <message>
        <source>Such as Europe/Berlin. By default the company&apos;s, else this machine&apos;s</source>
        <translation>如 Europe/Berlin。默认用公司的时区，其次是本机的</translation>
    </message>
    <message>
        <source>For a webhook: where it listens, such as /github</source>
        <translation>用于 Webhook：监听路径，如 /github</translation>
    </message>
    <message>
        <source>How a sender proves itself; by default, hmac_sha256</source>
        <translation>发送方的验证方式；默认为 hmac_sha256</translation>
    </message>
    <message>
        <source>The name of its secret. By default, its id</source>
        <translation>其机密的名称。默认为其 ID</translation>
    </message>
    <message>
        <source>A workflow to start, in place of one session</source>
        <translation>要启动的工作流，代替单次会话</translation>
    </message>
    <message>
        <source>Put a task for the agent on the board</source>
        <translation>在看板上为该智能体添加任务</translation>
    </message>
    <message>
        <source>Remove a schedule or a webhook</source>
        <translation>移除定时计划或 Webhook</translation>
    </message>
    <message>
        <source>Switch a trigger on, on this machine</source>
        <translation>在本机启用触发器</translation>
    </message>
    <message>
        <source>Only if it still has this digest, as `triggers --json` gave it</source>
        <translation>仅当其摘要仍为此值（由 `triggers --json` 给出）时</translation>
    </message>
    <message>
        <source>Switch a trigger off, on this machine</source>
        <translation>在本机停用触发器</translation>
    </message>
    <message>
        <source>Set a schedule or a webhook off once, even if it is off</source>
        <translation>触发一次定时计划或 Webhook，即使已停用</translation>
    </message>
    <message>
        <source>A webhook&apos;s body; - reads stdin</source>
        <translation>Webhook 的请求体；- 表示从 stdin 读取</translation>
    </message>
    <message>
        <source>Show what it would start, and start nothing</source>
        <translation>显示将启动的内容，但不实际启动</translation>
    </message>
    <message>
        <source>Choose where webhooks are received</source>
        <translation>选择 Webhook 的接收地址</translation>
    </message>
    <message>
        <source>An IP address of this machine. By default, 127.0.0.1</source>
        <translation>本机的 IP 地址。默认为 127.0.0.1</translation>
    </message>
    <message>
        <source>The port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Start this company&apos;s orchestrator when you log in</source>
        <translation>登录时启动此公司的协调器</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on 或 off</translation>
    </message>
    <message>
        <source>A workflow&apos;s id</source>
        <translation>工作流 ID</translation>
    </message>
    <message>
        <source>Take a request through one of the company&apos;s workflows</source>
        <translation>用公司的某个工作流处理请求</translation>
    </message>
    <message>
        <source>The score that passes a review</source>
        <translation>评审的合格分</translation>
    </message>
    <message>
        <source>Land the result once it is approved</source>
        <translation>获得批准后合入结果</translation>
    </message>
    <message>
        <source>List the company&apos;s workflows</source>
        <translation>列出公司的工作流</translation>
    </message>
    <message>
        <source>Show a workflow&apos;s steps, with their agents and bounds</source>
        <translation>显示工作流的步骤及其智能体和限制</translation>
    </message>
    <message>
        <source>One of the outcomes that your step lists</source>
        <translation>你的步骤列出的结果之一</translation>
    </message>
    <message>
        <source>What the next step, or the user, has to know</source>
        <translation>下一步骤或用户需要知道的内容</translation>
    </message>
    <message>
        <source>The %1 must be from %2 to %3, not &quot;%4&quot;.</source>
        <translation>“%1”字段必须在 %2 到 %3 之间，不能是“%4”。</translation>
    </message>
    <message>
        <source>The %1 cannot be &quot;%2&quot;.</source>
        <translation>“%1”字段不能是“%2”。</translation>
    </message>
    <message>
        <source>The %1&apos;s step must be from 1 to %2.</source>
        <translation>“%1”字段的步长必须在 1 到 %2 之间。</translation>
    </message>
    <message>
        <source>The %1&apos;s range &quot;%2&quot; runs backwards.</source>
        <translation>“%1”字段的范围“%2”起止颠倒。</translation>
    </message>
    <message>
        <source>A schedule has five fields: minute, hour, day, month and weekday.</source>
        <translation>定时计划有五个字段：分钟、小时、日、月和星期。</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>None of those months has such a day, so it would never be due.</source>
        <translation>这些月份都没有这一天，因此永远不会触发。</translation>
    </message>
    <message>
        <source>Run %1 was interrupted.</source>
        <translation>运行 %1 已中断。</translation>
    </message>
    <message>
        <source>Go on with `cadre resume %1`, or end it with `cadre cancel %1`.</source>
        <translation>用 `cadre resume %1` 继续，或用 `cadre cancel %1` 结束。</translation>
    </message>
    <message>
        <source>`cadre tell %1 TEXT` reaches the agent at work. `cadre cancel %1` stops it, and keeps its work.</source>
        <translation>`cadre tell %1 TEXT` 可向正在工作的智能体发消息。`cadre cancel %1` 可停止运行并保留其工作。</translation>
    </message>
    <message>
        <source>Try again when it has landed.</source>
        <translation>请在合入后重试。</translation>
    </message>
    <message>
        <source>Run %1 has no result to go on from.</source>
        <translation>运行 %1 没有可供继续的结果。</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>请启动新的运行。</translation>
    </message>
    <message>
        <source>Task %1 has the teammate &quot;%2&quot;, which is no other task of the plan.</source>
        <translation>任务 %1 的队友“%2”不是计划中的其他任务。</translation>
    </message>
    <message>
        <source>The teammates %1 and %2 must run side by side: neither may depend on the other, and they may own no file in common.</source>
        <translation>队友 %1 和 %2 必须并行运行：不能有依赖关系，也不能负责同一个文件。</translation>
    </message>
    <message>
        <source>The teammates %1 and %2 need agents that have the tool `message`. Or publish their interface as a note.</source>
        <translation>队友 %1 和 %2 需要拥有 `message` 工具的智能体。也可将它们的接口发布为备注。</translation>
    </message>
    <message>
        <source>The plan has tasks, and also says that nothing needs changing. Leave out one of the two.</source>
        <translation>计划既包含任务，又声明无需更改。请去掉其中之一。</translation>
    </message>
    <message>
        <source>The changes that you added conflict with the run&apos;s work in %1.</source>
        <translation>你添加的更改与本次运行的工作在 %1 中冲突。</translation>
    </message>
    <message>
        <source>Files changed: %1.</source>
        <translation>更改的文件：%1。</translation>
    </message>
    <message>
        <source>The check FAILS.</source>
        <translation>检查未通过。</translation>
    </message>
    <message>
        <source>There is no check.</source>
        <translation>没有检查。</translation>
    </message>
    <message>
        <source>The check passes.</source>
        <translation>检查通过。</translation>
    </message>
    <message>
        <source>The review passed, with a score of %1.</source>
        <translation>评审通过，得分 %1。</translation>
    </message>
    <message>
        <source>The review FAILED, with a score of %1.</source>
        <translation>评审未通过，得分 %1。</translation>
    </message>
    <message>
        <source>Changed after it by: %1.</source>
        <translation>此后做过更改的步骤：%1。</translation>
    </message>
    <message>
        <source>Nothing was changed, so &quot;%1&quot; has nothing to review.</source>
        <translation>没有任何更改，“%1”没有可评审的内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has rejected these very files before.</source>
        <translation>“%1”之前已拒绝过完全相同的文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was given up before it was finished.</source>
        <translation>“%1”尚未完成就被放弃了。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ended without an accepted call to finish_step, with one of: %2.</source>
        <translation>“%1”已结束，但没有以下列结果之一成功调用 finish_step：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ended without its output: %2.</source>
        <translation>“%1”已结束，但缺少输出：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ran out of time. %2</source>
        <translation>“%1”已超时。%2</translation>
    </message>
    <message>
        <source>Nobody decided &quot;%1&quot; in time.</source>
        <translation>无人及时对“%1”作出决定。</translation>
    </message>
    <message>
        <source>Overdue: %1</source>
        <translation>已逾期：%1</translation>
    </message>
    <message>
        <source>The workflow ended after &quot;%1&quot;: %2.</source>
        <translation>工作流在“%1”之后结束：%2。</translation>
    </message>
    <message>
        <source>The workflow ended at &quot;%1&quot;.</source>
        <translation>工作流在“%1”处结束。</translation>
    </message>
    <message>
        <source>The workflow reached its end, but the check fails on the result.</source>
        <translation>工作流已执行完毕，但结果未通过检查。</translation>
    </message>
    <message>
        <source>Approve the result?</source>
        <translation>批准此结果？</translation>
    </message>
    <message>
        <source>Keep the last changes?
These steps changed files after the last approval: %1. If you reject, the result is what was approved.</source>
        <translation>保留最后的更改？
以下步骤在上次批准后更改了文件：%1。如果拒绝，将以已批准的内容为结果。</translation>
    </message>
    <message>
        <source>Approve the result?
Nobody has reviewed the changes of: %1.</source>
        <translation>批准此结果？
以下步骤的更改尚无人评审：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has sent the work back as often as it may (%2).</source>
        <translation>“%1”退回工作的次数已达上限（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rejected the work.</source>
        <translation>“%1”拒绝了这项工作。</translation>
    </message>
    <message>
        <source>In this project, %1 writes only inside %2.</source>
        <translation>在此项目中，%1 只能在 %2 内写入。</translation>
    </message>
    <message>
        <source>Edit the result by hand</source>
        <translation>手动编辑结果</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>审批关卡</translation>
    </message>
    <message>
        <source>%1 gate</source>
        <translation>%1 审批关卡</translation>
    </message>
    <message>
        <source>end, as failed</source>
        <translation>以失败结束</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>%1 (up to %2×)</source>
        <translation>%1（最多 %2 次）</translation>
    </message>
    <message>
        <source>Company files</source>
        <translation>公司文件</translation>
    </message>
    <message>
        <source>Waits for an answer from %1</source>
        <translation>等待 %1 回答</translation>
    </message>
    <message>
        <source>%1 has several tasks in this run.</source>
        <translation>%1 在本次运行中有多个任务。</translation>
    </message>
    <message>
        <source>Name one of them: %1.</source>
        <translation>请指定其中一个：%1。</translation>
    </message>
    <message>
        <source>Send the message without `await_reply`.</source>
        <translation>发送消息时请不要带 `await_reply`。</translation>
    </message>
    <message>
        <source>A task that resolves a conflict cannot wait.</source>
        <translation>解决冲突的任务不能等待。</translation>
    </message>
    <message>
        <source>Task %1 starts only after yours.</source>
        <translation>任务 %1 要在你的任务完成后才开始。</translation>
    </message>
    <message>
        <source>No answer is coming from task %1. Decide for yourself, and say what you assumed.</source>
        <translation>任务 %1 不会作出回答。请自行决定，并说明你的假设。</translation>
    </message>
    <message>
        <source>That is no name for a note.</source>
        <translation>这不是有效的备注名称。</translation>
    </message>
    <message>
        <source>A note may have %1 characters.</source>
        <translation>备注最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Only its author may write the note %1.</source>
        <translation>只有作者才能修改备注 %1。</translation>
    </message>
    <message>
        <source>One author may publish %1 notes.</source>
        <translation>每位作者最多可发布 %1 条备注。</translation>
    </message>
    <message>
        <source>Replace one of yours.</source>
        <translation>请替换你的一条备注。</translation>
    </message>
    <message>
        <source>Webhook %1</source>
        <translation>Webhook %1</translation>
    </message>
    <message>
        <source>Schedule %1</source>
        <translation>定时计划 %1</translation>
    </message>
    <message>
        <source>a change to the project&apos;s code</source>
        <translation>对项目代码的更改</translation>
    </message>
    <message>
        <source>%1 from %2 in %3</source>
        <translation>%2 在 %3 中发布的 %1</translation>
    </message>
    <message>
        <source>It came while everything was paused.</source>
        <translation>它到达时一切都已暂停。</translation>
    </message>
    <message>
        <source>Agents have woken each other %1 times in a row.</source>
        <translation>智能体已连续互相唤醒 %1 次。</translation>
    </message>
    <message>
        <source>Run %1 has led to %2 further runs.</source>
        <translation>运行 %1 已引发 %2 次后续运行。</translation>
    </message>
    <message>
        <source>This trigger has started work %1 times in the last hour.</source>
        <translation>此触发器在过去一小时内已启动工作 %1 次。</translation>
    </message>
    <message>
        <source>Its time passed while Cadre was not running, or was asleep or paused.</source>
        <translation>到点时 Cadre 未运行，或处于休眠或暂停状态。</translation>
    </message>
    <message>
        <source>What it started earlier has not ended.</source>
        <translation>它之前启动的工作尚未结束。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; cannot withhold the tool &quot;%2&quot;, which this agent&apos;s list lacks. Its scope still holds.</source>
        <translation>此智能体的列表中没有工具“%2”，但引擎“%1”无法禁用它。其作用域仍然有效。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; takes no MCP servers, so the agent&apos;s are not started.</source>
        <translation>引擎“%1”不支持 MCP 服务器，因此不会启动该智能体的 MCP 服务器。</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; has no interface of its own, so this is a shell in its sandbox.</source>
        <translation>引擎“%1”没有自己的界面，因此这里是其沙箱中的 shell。</translation>
    </message>
    <message>
        <source>That conversation is no longer kept, so this is a new one on the same files.</source>
        <translation>该对话已不再保留，这是基于相同文件的新对话。</translation>
    </message>
    <message>
        <source>The checkout %1 has files that would be overwritten: %2.</source>
        <translation>检出目录 %1 中有文件会被覆盖：%2。</translation>
    </message>
    <message>
        <source>Uncommitted changes</source>
        <translation>未提交的更改</translation>
    </message>
    <message>
        <source>Your checkout has changed, and conflicts in: %1. Nothing was changed.</source>
        <translation>你的检出目录已变化，以下文件有冲突：%1。未做任何更改。</translation>
    </message>
    <message>
        <source>Your changes in %1 cannot join the run. %2</source>
        <translation>你在 %1 中的更改无法并入运行。%2</translation>
    </message>
    <message>
        <source>Put that file back as it was.</source>
        <translation>请将该文件恢复原样。</translation>
    </message>
    <message>
        <source>Take the run&apos;s changes out of those files yourself.</source>
        <translation>请自行从这些文件中移除本次运行的更改。</translation>
    </message>
    <message>
        <source>The run started on the branch %1, which %2 no longer has checked out.</source>
        <translation>运行始于分支 %1，但 %2 当前检出的已不是该分支。</translation>
    </message>
    <message>
        <source>Switch back to it, or land on a new branch.</source>
        <translation>请切换回该分支，或合入到新分支。</translation>
    </message>
    <message>
        <source>Put those lines back as they were, or land on a new branch and merge that yourself.</source>
        <translation>请将这些行恢复原样，或合入到新分支后自行合并。</translation>
    </message>
    <message>
        <source>Agents start from the last commit, without your uncommitted changes to %1. --include-changes gives them those.</source>
        <translation>智能体从最近一次提交开始，不含你对 %1 的未提交更改。使用 --include-changes 可包含这些更改。</translation>
    </message>
    <message>
        <source>Your changes to these are left out, since they are repositories of their own: %1.</source>
        <translation>以下是独立的仓库，因此不包含你对它们的更改：%1。</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The base</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Reports of earlier steps</source>
        <translation>之前步骤的报告</translation>
    </message>
    <message>
        <source>Why it came back</source>
        <translation>退回原因</translation>
    </message>
    <message>
        <source>The note %1</source>
        <translation>备注 %1</translation>
    </message>
    <message>
        <source>Teammates</source>
        <translation>队友</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>There is no folder %1 in %2.</source>
        <translation>%2 中没有文件夹 %1。</translation>
    </message>
    <message>
        <source>Continue in a terminal</source>
        <translation>在终端中继续</translation>
    </message>
    <message>
        <source>No agent has worked on a task &quot;%1&quot; of this run.</source>
        <translation>没有智能体处理过本次运行的任务“%1”。</translation>
    </message>
    <message>
        <source>What was changed in the terminal has not joined run %1.</source>
        <translation>在终端中所做的更改尚未并入运行 %1。</translation>
    </message>
    <message>
        <source>Have it checked first, with: cadre edits join %1</source>
        <translation>请先检查这些更改：cadre edits join %1</translation>
    </message>
    <message>
        <source>Your edits in %1 have not joined the run.</source>
        <translation>你在 %1 中的编辑尚未并入运行。</translation>
    </message>
    <message>
        <source>Have them checked with `cadre edits join %1`, or give them up with `cadre edits drop %1`.</source>
        <translation>请用 `cadre edits join %1` 检查它们，或用 `cadre edits drop %1` 放弃。</translation>
    </message>
    <message>
        <source>Choose with: cadre base %1 go-on|fix|again|narrow --check CMD</source>
        <translation>请这样选择：cadre base %1 go-on|fix|again|narrow --check CMD</translation>
    </message>
    <message>
        <source>narrow needs --check with a command, and the other choices take none.</source>
        <translation>narrow 需要用 --check 指定命令，其他选项则不接受。</translation>
    </message>
    <message>
        <source>The base of run %1 waits for no choice.</source>
        <translation>运行 %1 的基线没有待做的选择。</translation>
    </message>
    <message>
        <source>Run %1 has no git project, so it lands in the company&apos;s folder alone.</source>
        <translation>运行 %1 没有 git 项目，因此只合入公司文件夹。</translation>
    </message>
    <message>
        <source>Leave out --method.</source>
        <translation>请去掉 --method。</translation>
    </message>
    <message>
        <source>Run %1 builds on your uncommitted changes, so it cannot land as a commit of its own.</source>
        <translation>运行 %1 基于你未提交的更改，因此无法作为独立提交合入。</translation>
    </message>
    <message>
        <source>`cadre land %1` leaves it as uncommitted edits. `--method branch` keeps both on a new branch.</source>
        <translation>`cadre land %1` 会将其保留为未提交的更改。`--method branch` 会将两者都保存到新分支。</translation>
    </message>
    <message>
        <source>%1 is %2 now.</source>
        <translation>%1 当前为 %2。</translation>
    </message>
    <message>
        <source>Give a higher number.</source>
        <translation>请指定更大的数值。</translation>
    </message>
    <message>
        <source>%1 is set by %2.</source>
        <translation>%1 由 %2 设置。</translation>
    </message>
    <message>
        <source>Raise it there.</source>
        <translation>请在该处调高。</translation>
    </message>
    <message>
        <source>Answer with a higher limit.</source>
        <translation>请回答一个更高的上限。</translation>
    </message>
    <message>
        <source>It is not finished.</source>
        <translation>尚未完成。</translation>
    </message>
    <message>
        <source>%1 is no result or notice.</source>
        <translation>%1 不是结果或通知。</translation>
    </message>
    <message>
        <source>Approve, reject or answer it.</source>
        <translation>请批准、拒绝或回答。</translation>
    </message>
    <message>
        <source>The change was taken back, since it breaks the company&apos;s files: %1</source>
        <translation>该更改会破坏公司文件，已撤回：%1</translation>
    </message>
    <message>
        <source>Ask again, and say what was wrong.</source>
        <translation>请重新提出请求，并说明问题所在。</translation>
    </message>
    <message>
        <source>--no-code goes with no folder and no check.</source>
        <translation>--no-code 不能与文件夹或检查同时使用。</translation>
    </message>
    <message>
        <source>The company has no folder projects/%1.</source>
        <translation>公司没有文件夹 projects/%1。</translation>
    </message>
    <message>
        <source>Make it and put a file in it, or leave out -p.</source>
        <translation>请创建它并放入一个文件，或去掉 -p。</translation>
    </message>
    <message>
        <source>This run is unchecked: there is no check command, and no review.</source>
        <translation>本次运行未经检查：既没有检查命令，也没有评审。</translation>
    </message>
    <message>
        <source>A run is one of --ask, --quick and --team.</source>
        <translation>一次运行只能选择 --ask、--quick 和 --team 之一。</translation>
    </message>
    <message>
        <source>The webhook %1 has `auth: none`, so anyone who can reach %2 could start work.</source>
        <translation>Webhook %1 设置了 `auth: none`，任何能访问 %2 的人都可以启动工作。</translation>
    </message>
    <message>
        <source>Give it a secret, or receive webhooks on 127.0.0.1.</source>
        <translation>请为它设置机密，或在 127.0.0.1 上接收 Webhook。</translation>
    </message>
    <message>
        <source>%1 has changed since it was shown.</source>
        <translation>%1 在显示后已有变化。</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>请重新查看。</translation>
    </message>
    <message>
        <source>To try it, assign a task or send a message.</source>
        <translation>要试运行，请分配任务或发送消息。</translation>
    </message>
    <message>
        <source>The filter of %1 leaves this payload out, so it would start nothing.</source>
        <translation>%1 的过滤器排除了此载荷，因此不会启动任何工作。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address.</source>
        <translation>“%1”不是 IP 地址。</translation>
    </message>
    <message>
        <source>127.0.0.1 is this machine alone, and 0.0.0.0 all of its networks.</source>
        <translation>127.0.0.1 表示仅限本机，0.0.0.0 表示本机的所有网络。</translation>
    </message>
    <message>
        <source>The team has no CEO, which is an agent with the role meta.</source>
        <translation>团队没有 CEO，即角色为 meta 的智能体。</translation>
    </message>
    <message>
        <source>Add one with: cadre agent add --name CEO --role meta</source>
        <translation>添加一个：cadre agent add --name CEO --role meta</translation>
    </message>
    <message>
        <source>Give a run&apos;s id, or --all.</source>
        <translation>请指定运行 ID 或 --all。</translation>
    </message>
    <message>
        <source>The workflow %1 changes or checks code.</source>
        <translation>工作流 %1 会更改或检查代码。</translation>
    </message>
    <message>
        <source>Start it in a project.</source>
        <translation>请在项目中启动它。</translation>
    </message>
    <message>
        <source>This run is unchecked: there is no check command, so its reviews and gates alone decide.</source>
        <translation>本次运行未经检查：没有检查命令，仅由评审和审批关卡决定。</translation>
    </message>
    <message>
        <source>Run %1 has no such session to continue.</source>
        <translation>运行 %1 没有这个可继续的会话。</translation>
    </message>
    <message>
        <source>`cadre summary %1` lists its tasks, and `cadre reply %1 TEXT` starts a session.</source>
        <translation>可用 `cadre summary %1` 列出其任务，用 `cadre reply %1 TEXT` 开始会话。</translation>
    </message>
    <message>
        <source>The team&apos;s tools are not at hand in a terminal.</source>
        <translation>终端中无法使用团队工具。</translation>
    </message>
    <message>
        <source>Speak to the user.</source>
        <translation>请直接与用户沟通。</translation>
    </message>
    <message>
        <source>What an earlier terminal changed has not joined run %1.</source>
        <translation>之前在终端中所做的更改尚未并入运行 %1。</translation>
    </message>
    <message>
        <source>Bring it in first, with: cadre edits join %1</source>
        <translation>请先并入：cadre edits join %1</translation>
    </message>
    <message>
        <source>You can wait only for another task of this run&apos;s plan.</source>
        <translation>你只能等待本次运行计划中的其他任务。</translation>
    </message>
    <message>
        <source>Leave out `await_reply`. To wait for the user, call ask_user.</source>
        <translation>请去掉 `await_reply`。要等待用户，请调用 ask_user。</translation>
    </message>
    <message>
        <source>Task %1 has had %2 messages from agents, and takes no more in this round.</source>
        <translation>任务 %1 已收到 %2 条智能体消息，本轮不再接收。</translation>
    </message>
    <message>
        <source>Decide for yourself and say what you assumed, or call ask_user.</source>
        <translation>请自行决定并说明你的假设，或调用 ask_user。</translation>
    </message>
    <message>
        <source>It is posted as %1 in %2.</source>
        <translation>已在 %2 中发布，编号为 %1。</translation>
    </message>
    <message>
        <source>It cannot reach %1.</source>
        <translation>无法送达 %1。</translation>
    </message>
    <message>
        <source>%1 is not at work, and gets it with its next session.</source>
        <translation>%1 当前未在工作，将在下次会话时收到。</translation>
    </message>
    <message>
        <source>%1 gets it by its next turn.</source>
        <translation>%1 最迟将在下一回合收到。</translation>
    </message>
    <message>
        <source>End your turn, unless the answer has come; it arrives as your next message.</source>
        <translation>若尚未收到回答，请结束你的回合；回答将作为你的下一条消息送达。</translation>
    </message>
    <message>
        <source>It is taken off.</source>
        <translation>已撤下。</translation>
    </message>
    <message>
        <source>It is pinned as %1.</source>
        <translation>已发布为公告 %1。</translation>
    </message>
    <message>
        <source>There is no such note.</source>
        <translation>没有这条备注。</translation>
    </message>
    <message>
        <source>The notes are: %1.</source>
        <translation>现有备注：%1。</translation>
    </message>
    <message>
        <source>Only the planner and the tasks publish notes.</source>
        <translation>只有规划者和任务才能发布备注。</translation>
    </message>
    <message>
        <source>It is published as %1.</source>
        <translation>已发布为 %1。</translation>
    </message>
    <message>
        <source>You cannot set the header &quot;%1&quot;.</source>
        <translation>不能设置请求头“%1”。</translation>
    </message>
    <message>
        <source>The header %1 must be a string of one line.</source>
        <translation>请求头 %1 必须是单行字符串。</translation>
    </message>
    <message>
        <source>This run may use a secret only to read.</source>
        <translation>本次运行只能将机密用于读取。</translation>
    </message>
    <message>
        <source>The secret %1 goes only to %2, over https://.</source>
        <translation>机密 %1 只能通过 https:// 发送到 %2。</translation>
    </message>
    <message>
        <source>You have no secret &quot;%1&quot;.</source>
        <translation>你没有机密“%1”。</translation>
    </message>
    <message>
        <source>The user can add one with: cadre secret set</source>
        <translation>用户可以这样添加：cadre secret set</translation>
    </message>
    <message>
        <source>You may name: %1.</source>
        <translation>你可以指定：%1。</translation>
    </message>
    <message>
        <source>The request was redirected more than %1 times.</source>
        <translation>请求被重定向超过 %1 次。</translation>
    </message>
    <message>
        <source>Messages that were waiting</source>
        <translation>等待中的消息</translation>
    </message>
    <message>
        <source>A session of run %1 is open in a terminal.</source>
        <translation>运行 %1 有一个会话已在终端中打开。</translation>
    </message>
    <message>
        <source>Leave it there first.</source>
        <translation>请先在终端中退出该会话。</translation>
    </message>
    <message>
        <source>You started it.</source>
        <translation>由你启动。</translation>
    </message>
    <message>
        <source>%1 no longer waits.</source>
        <translation>%1 已不再等待。</translation>
    </message>
    <message>
        <source>The run was interrupted.</source>
        <translation>运行已中断。</translation>
    </message>
    <message>
        <source>A second try.</source>
        <translation>第二次尝试。</translation>
    </message>
    <message>
        <source>Everything is paused.</source>
        <translation>已全部暂停。</translation>
    </message>
    <message>
        <source>Go on from the Inbox, or with: cadre resume --all</source>
        <translation>请从收件箱继续，或运行：cadre resume --all</translation>
    </message>
    <message>
        <source>It has changed in %1 since you enabled it, so it is off. Read it, and enable it again.</source>
        <translation>自你启用后，它在 %1 中已有变化，因此已停用。请查看后重新启用。</translation>
    </message>
    <message>
        <source>Cadre stopped while it was starting this. See whether a run was made before you try again.</source>
        <translation>Cadre 在启动此项时停止了。重试前请先确认是否已创建运行。</translation>
    </message>
    <message>
        <source>cannot start work</source>
        <translation>无法启动工作</translation>
    </message>
    <message>
        <source>Cannot receive webhooks on %1: %2.</source>
        <translation>无法在 %1 上接收 Webhook：%2。</translation>
    </message>
    <message>
        <source>A webhook with `auth: none` is received on loopback alone.</source>
        <translation>设置了 `auth: none` 的 Webhook 只能在环回地址上接收。</translation>
    </message>
    <message>
        <source>A request did not prove who sent it.</source>
        <translation>有请求未能证明发送者身份。</translation>
    </message>
    <message>
        <source>Deliveries were refused, since more than %1 came in a minute.</source>
        <translation>一分钟内的投递超过 %1 次，部分已被拒绝。</translation>
    </message>
    <message>
        <source>Cannot receive webhooks on port %1 of %2: %3.</source>
        <translation>无法在 %2 的端口 %1 上接收 Webhook：%3。</translation>
    </message>
    <message>
        <source>Choose another place with: cadre trigger listen --address IP --port N</source>
        <translation>请另选位置：cadre trigger listen --address IP --port N</translation>
    </message>
    <message>
        <source>cadre: %1 is not on the project&apos;s list of hosts.</source>
        <translation>cadre: %1 不在项目的主机列表中。</translation>
    </message>
    <message>
        <source>The start command `%1` exited with code %2.</source>
        <translation>启动命令 `%1` 已退出，退出码为 %2。</translation>
    </message>
    <message>
        <source>The project&apos;s service did not start.</source>
        <translation>项目的服务未能启动。</translation>
    </message>
    <message>
        <source>Run %1 has no files to try.</source>
        <translation>运行 %1 没有可试运行的文件。</translation>
    </message>
    <message>
        <source>The project %1 has no start command.</source>
        <translation>项目 %1 没有启动命令。</translation>
    </message>
    <message>
        <source>Give it one with: cadre project set %1 --start COMMAND</source>
        <translation>请为它指定一个：cadre project set %1 --start COMMAND</translation>
    </message>
    <message>
        <source>Cannot lock %1.</source>
        <translation>无法锁定 %1。</translation>
    </message>
    <message>
        <source>Waiting for another build to end. The limit is %1 at once.</source>
        <translation>正在等待其他构建结束。最多同时进行 %1 个。</translation>
    </message>
    <message>
        <source>Another run is checking the same files.</source>
        <translation>另一次运行正在检查相同的文件。</translation>
    </message>
    <message>
        <source>The same files were checked in run %1. This is what that gave.</source>
        <translation>相同的文件已在运行 %1 中检查过。这是当时的结果。</translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation>已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>The set-up needs the variable %1, which is not set where Cadre was started.</source>
        <translation>准备命令需要变量 %1，但启动 Cadre 的环境中未设置它。</translation>
    </message>
    <message>
        <source>Export it and start again, or name a credential file in the project&apos;s settings.</source>
        <translation>请导出该变量后重新启动，或在项目设置中指定凭据文件。</translation>
    </message>
    <message>
        <source>The set-up needs the file %1. %2</source>
        <translation>准备命令需要文件 %1。%2</translation>
    </message>
    <message>
        <source>Your checkout has changed since the run began, and the check fails on the two together. Nothing was changed.</source>
        <translation>运行开始后你的检出目录已变化，两者合并后未通过检查。未做任何更改。</translation>
    </message>
    <message>
        <source>Add the changes that the user made or accepted</source>
        <translation>添加用户所做或接受的更改</translation>
    </message>
    <message>
        <source>Quick check: %1</source>
        <translation>快速检查：%1</translation>
    </message>
    <message>
        <source>The quick check passed.</source>
        <translation>快速检查通过。</translation>
    </message>
    <message>
        <source>The quick check failed.</source>
        <translation>快速检查未通过。</translation>
    </message>
    <message>
        <source>Running the agent&apos;s hook: %1</source>
        <translation>正在运行智能体的钩子：%1</translation>
    </message>
    <message>
        <source>The hook on_session_start of %1 failed. %2</source>
        <translation>%1 的 on_session_start 钩子失败。%2</translation>
    </message>
    <message>
        <source>The hook&apos;s output</source>
        <translation>钩子的输出</translation>
    </message>
    <message>
        <source>The hook on_session_end of %1 failed. %2</source>
        <translation>%1 的 on_session_end 钩子失败。%2</translation>
    </message>
    <message>
        <source>Agents&apos; changes never run with your credentials, so the set-up runs again without them, from what it has fetched.</source>
        <translation>智能体的更改绝不会带着你的凭据运行，因此准备命令将不带凭据，基于已获取的内容重新运行。</translation>
    </message>
    <message>
        <source>Waiting for another set-up to end.</source>
        <translation>正在等待其他准备命令结束。</translation>
    </message>
    <message>
        <source>Cannot make sure that the set-up left no credentials behind: %1</source>
        <translation>无法确认准备命令没有遗留凭据：%1</translation>
    </message>
    <message>
        <source>Removed, because the set-up wrote a credential there: %1</source>
        <translation>因准备命令在其中写入了凭据，已删除：%1</translation>
    </message>
    <message>
        <source>%1 has reached &quot;%2&quot; in run %3.</source>
        <translation>%1 在运行 %3 中已到达“%2”。</translation>
    </message>
    <message>
        <source>Your step is over.</source>
        <translation>你的步骤已结束。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an outcome of your step.</source>
        <translation>“%1”不是你这一步骤的有效结果。</translation>
    </message>
    <message>
        <source>The outcome is noted. End your turn.</source>
        <translation>结果已记录。请结束你的回合。</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>It changes %1 and more.</source>
        <translation>它会更改 %1 等。</translation>
    </message>
    <message>
        <source>It changes %1.</source>
        <translation>它会更改 %1。</translation>
    </message>
    <message>
        <source>Cadre stopped while it ran. Its work is kept.</source>
        <translation>Cadre 在其运行期间停止了。其工作已保留。</translation>
    </message>
    <message>
        <source>It scored %1.</source>
        <translation>得分 %1。</translation>
    </message>
    <message>
        <source>A budget stopped a run</source>
        <translation>有运行因预算限制而停止</translation>
    </message>
    <message>
        <source>A run was interrupted</source>
        <translation>有运行被中断</translation>
    </message>
    <message>
        <source>Work for %1 was held back</source>
        <translation>分配给 %1 的工作已暂缓</translation>
    </message>
    <message>
        <source>Work that a trigger started for %1 failed</source>
        <translation>触发器为 %1 启动的工作失败了</translation>
    </message>
    <message>
        <source>A trigger needs a look</source>
        <translation>有触发器需要查看</translation>
    </message>
    <message>
        <source>A task is blocked</source>
        <translation>有任务被阻塞</translation>
    </message>
    <message>
        <source>%1 has a task for you</source>
        <translation>%1 有任务交给你</translation>
    </message>
    <message>
        <source>A task waits for your review</source>
        <translation>有任务等你评审</translation>
    </message>
    <message>
        <source>%1 wrote to you</source>
        <translation>%1 给你发了消息</translation>
    </message>
    <message>
        <source>A result is ready to land</source>
        <translation>有结果可以合入</translation>
    </message>
    <message>
        <source>A run needs you</source>
        <translation>有运行需要你处理</translation>
    </message>
    <message>
        <source>%1 new things wait for you</source>
        <translation>有 %1 个新事项等你处理</translation>
    </message>
    <message>
        <source>A query has from 1 to %1 words.</source>
        <translation>查询须包含 1 到 %1 个词。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>None: any program on this machine can start it</source>
        <translation>无：本机上的任何程序都能启动它</translation>
    </message>
    <message>
        <source>The secret %1, as a bearer token</source>
        <translation>机密 %1，用作 Bearer 令牌</translation>
    </message>
    <message>
        <source>HMAC-SHA256 with the secret %1, in %2</source>
        <translation>使用机密 %1 的 HMAC-SHA256，位于 %2 中</translation>
    </message>
    <message>
        <source>It would put this task on the board for %1:

%2

%3</source>
        <translation>它将在看板上为 %1 添加此任务：

%2

%3</translation>
    </message>
    <message>
        <source>the workflow %1</source>
        <translation>工作流 %1</translation>
    </message>
    <message>
        <source>It would ask this of %1:

%2</source>
        <translation>它将向 %1 提出此请求：

%2</translation>
    </message>
    <message>
        <source>It would ask this of %1, in %2:

%3</source>
        <translation>它将在 %2 中向 %1 提出此请求：

%3</translation>
    </message>
    <message>
        <source>That is not a web address, or it holds a password.</source>
        <translation>这不是网址，或其中含有密码。</translation>
    </message>
    <message>
        <source>Cannot open the network gate: %1.</source>
        <translation>无法打开网络网关：%1。</translation>
    </message>
    <message>
        <source>%1 did not finish its answer in time.</source>
        <translation>%1 未能及时完成响应。</translation>
    </message>
    <message>
        <source>The request to %1 failed: %2</source>
        <translation>对 %1 的请求失败：%2</translation>
    </message>
    <message>
        <source>The project&apos;s service command failed:</source>
        <translation>项目的服务命令失败：</translation>
    </message>
    <message>
        <source>The project&apos;s service command did not return within %1 seconds. End a server that stays in the foreground with &amp;.</source>
        <translation>项目的服务命令未在 %1 秒内返回。对于在前台持续运行的服务器，请在命令末尾加上 &amp;。</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>It waits for you. `cadre status %1` says how to answer.</source>
        <translation>它正在等你处理。`cadre status %1` 会说明如何回答。</translation>
    </message>
    <message>
        <source>Run %1 follows a workflow, so only its steps change its files.</source>
        <translation>运行 %1 遵循工作流，因此只有其步骤能更改其文件。</translation>
    </message>
    <message>
        <source>Say what should change with: cadre reply %1 TEXT</source>
        <translation>请用以下命令说明需要更改的内容：cadre reply %1 TEXT</translation>
    </message>
    <message>
        <source>Run %1 has no landing to undo.</source>
        <translation>运行 %1 没有可撤销的合入。</translation>
    </message>
    <message>
        <source>Only its latest landing can be undone. Use git for an earlier one.</source>
        <translation>只能撤销其最近一次合入。更早的合入请用 git 撤销。</translation>
    </message>
    <message>
        <source>Choose one in the task&apos;s form, or with: cadre task set %1 --project NAME</source>
        <translation>请在任务表单中选择一个，或运行：cadre task set %1 --project NAME</translation>
    </message>
    <message>
        <source>There is no agent or channel %1.</source>
        <translation>没有名为 %1 的智能体或频道。</translation>
    </message>
    <message>
        <source>Write to %1, or start a channel that everyone reads with &apos;#%2&apos;.</source>
        <translation>请写给 %1，或用 &apos;#%2&apos; 新建一个所有人都能读的频道。</translation>
    </message>
    <message>
        <source>passed</source>
        <comment>why a run stopped</comment>
        <translation>已通过</translation>
    </message>
    <message>
        <source>done</source>
        <comment>why a run stopped</comment>
        <translation>已完成</translation>
    </message>
    <message>
        <source>answered</source>
        <comment>why a run stopped</comment>
        <translation>已回答</translation>
    </message>
    <message>
        <source>imported</source>
        <comment>why a run stopped</comment>
        <translation>已导入</translation>
    </message>
    <message>
        <source>max rounds</source>
        <comment>why a run stopped</comment>
        <translation>轮数已用完</translation>
    </message>
    <message>
        <source>max iterations</source>
        <comment>why a run stopped</comment>
        <translation>尝试次数已用完</translation>
    </message>
    <message>
        <source>gate passed</source>
        <comment>why a run stopped</comment>
        <translation>检查已通过</translation>
    </message>
    <message>
        <source>check failed</source>
        <comment>why a run stopped</comment>
        <translation>检查未通过</translation>
    </message>
    <message>
        <source>nothing to change</source>
        <comment>why a run stopped</comment>
        <translation>无需更改</translation>
    </message>
    <message>
        <source>no changes</source>
        <comment>why a run stopped</comment>
        <translation>没有更改</translation>
    </message>
    <message>
        <source>no progress</source>
        <comment>why a run stopped</comment>
        <translation>没有进展</translation>
    </message>
    <message>
        <source>task failed</source>
        <comment>why a run stopped</comment>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>no plan</source>
        <comment>why a run stopped</comment>
        <translation>没有计划</translation>
    </message>
    <message>
        <source>no verdict</source>
        <comment>why a run stopped</comment>
        <translation>没有评审结论</translation>
    </message>
    <message>
        <source>over budget</source>
        <comment>why a run stopped</comment>
        <translation>超出预算</translation>
    </message>
    <message>
        <source>cancelled</source>
        <comment>why a run stopped</comment>
        <translation>已取消</translation>
    </message>
    <message>
        <source>plan rejected</source>
        <comment>why a run stopped</comment>
        <translation>计划被驳回</translation>
    </message>
    <message>
        <source>gate rejected</source>
        <comment>why a run stopped</comment>
        <translation>审批被驳回</translation>
    </message>
    <message>
        <source>agent failed</source>
        <comment>why a run stopped</comment>
        <translation>智能体失败</translation>
    </message>
    <message>
        <source>agent timed out</source>
        <comment>why a run stopped</comment>
        <translation>智能体超时</translation>
    </message>
    <message>
        <source>The message is larger than the limit of %1 MiB.</source>
        <translation>消息超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>A batch may have %1 messages.</source>
        <translation>一批最多可有 %1 条消息。</translation>
    </message>
    <message>
        <source>This company was moved from %1, where its orchestrator still runs.</source>
        <translation>此公司是从 %1 移来的，它的协调器仍在那里运行。</translation>
    </message>
    <message>
        <source>Close its window, and try again in a minute or two.</source>
        <translation>请关闭它的窗口，过一两分钟再试。</translation>
    </message>
    <message>
        <source>Cannot move %1 to %2.</source>
        <translation>无法将 %1 移动到 %2。</translation>
    </message>
    <message>
        <source>What the agent is offered. Its scope holds whichever it uses.</source>
        <translation>提供给智能体的工具。无论用哪一个，作用域都有效。</translation>
    </message>
    <message>
        <source>A company may have %1 schedules and webhooks, so this one and those after it are left out.</source>
        <translation>一个公司最多可有 %1 个定时计划和 Webhook，因此这一个及其后的都被略过。</translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation>请移除一些。</translation>
    </message>
    <message>
        <source>A schedule has no --path, and a webhook no --cron.</source>
        <translation>定时计划没有 --path，Webhook 没有 --cron。</translation>
    </message>
    <message>
        <source>Nothing is merged or published until you land it. For other approvals, put a human_gate in a workflow; to limit spending, set a budget.</source>
        <translation>在你合入之前，不会合并或发布任何内容。如需其他审批，请在工作流中加入 human_gate；如需限制花费，请设置预算。</translation>
    </message>
    <message>
        <source>Agents reach only the hosts that you allow on this machine, with: cadre project set NAME --host HOST</source>
        <translation>智能体只能访问你在本机允许的主机，命令为：cadre project set NAME --host HOST</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries.</source>
        <translation>%1 的条目超过 %2 个。</translation>
    </message>
    <message>
        <source>Name fewer, or use wildcards.</source>
        <translation>请少列一些，或使用通配符。</translation>
    </message>
    <message>
        <source>Workflows are nested more than %1 deep here.</source>
        <translation>此处工作流的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Write the steps of some of them in the workflow that uses them.</source>
        <translation>请把其中一些的步骤直接写进使用它们的工作流。</translation>
    </message>
    <message>
        <source>Split the step.</source>
        <translation>请拆分此步骤。</translation>
    </message>
    <message>
        <source>This map has more than %1 keys.</source>
        <translation>此映射的键超过 %1 个。</translation>
    </message>
    <message>
        <source>%1 has more than %2 items.</source>
        <translation>%1 超过 %2 项。</translation>
    </message>
    <message>
        <source>There are more faults.</source>
        <translation>还有更多错误。</translation>
    </message>
    <message>
        <source>How. By default merge; squash for a Quick run; edits for one that included your changes</source>
        <translation>合入方式。默认为 merge；快速运行为 squash；包含你的更改的运行为 edits</translation>
    </message>
    <message>
        <source>Have an agent fit a result to its branch, where that has moved and no longer takes it</source>
        <translation>分支已前进而无法合入时，让智能体使结果适配该分支</translation>
    </message>
    <message>
        <source>Change a schedule or a webhook. It is then off until you enable it</source>
        <translation>更改定时计划或 Webhook。更改后它会关闭，直到你启用它</translation>
    </message>
    <message>
        <source>its braces stand for more than %1 characters.</source>
        <translation>其花括号展开后超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The plan&apos;s tasks have more than %1 entries in %2. Name fewer.</source>
        <translation>计划中各任务的 %2 条目超过 %1 个。请少列一些。</translation>
    </message>
    <message>
        <source>It stopped without the model&apos;s answer, as it does when its context is full.</source>
        <translation>它未得到模型的回答就停止了，上下文已满时会出现这种情况。</translation>
    </message>
    <message>
        <source>The model&apos;s answer was cut short (%1).</source>
        <translation>模型的回答被截断（%1）。</translation>
    </message>
    <message>
        <source>The model&apos;s answer was empty.</source>
        <translation>模型的回答为空。</translation>
    </message>
    <message>
        <source>Another git is at work in %1, or has left its lock: %2.</source>
        <translation>另一个 git 正在 %1 中工作，或留下了锁：%2。</translation>
    </message>
    <message>
        <source>Let it end, or delete that file if none runs, and try again.</source>
        <translation>请等它结束；若没有 git 在运行，请删除该文件，然后重试。</translation>
    </message>
    <message>
        <source>A git is still at work in %1.</source>
        <translation>仍有 git 在 %1 中工作。</translation>
    </message>
    <message>
        <source>Let it end, and try again.</source>
        <translation>请等它结束后重试。</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again once that is put right.</source>
        <translation>未作任何更改。请在解决后重试。</translation>
    </message>
    <message>
        <source>Some files in %1 could not be put back yet. Once that is put right, try again, which sees to them first.</source>
        <translation>%1 中有些文件暂时未能还原。请在解决后重试，届时会先还原它们。</translation>
    </message>
    <message>
        <source>Have an agent resolve that with `%1`, or land on a new branch and merge that yourself.</source>
        <translation>可用 `%1` 让智能体解决，或合入新分支后自行合并。</translation>
    </message>
    <message>
        <source>Run %1 has no conflict with %2.</source>
        <translation>运行 %1 与 %2 没有冲突。</translation>
    </message>
    <message>
        <source>Land it with: cadre land %1</source>
        <translation>合入命令：cadre land %1</translation>
    </message>
    <message>
        <source>This run carries the work of run %1 over to %2 as it is now.</source>
        <translation>此运行把运行 %1 的工作移到 %2 的最新状态上。</translation>
    </message>
    <message>
        <source>An older Cadre, %1, is still at work in this company, and cannot take this request.</source>
        <translation>较旧的 Cadre（%1）仍在此公司中工作，无法处理此请求。</translation>
    </message>
    <message>
        <source>Try again when its runs have ended or wait for you. It then gives way by itself.</source>
        <translation>请在它的运行结束或等待你处理时重试，届时它会自行退出。</translation>
    </message>
    <message>
        <source>A newer Cadre, %1, is at work in this company, and cannot take this request.</source>
        <translation>较新的 Cadre（%1）正在此公司中工作，无法处理此请求。</translation>
    </message>
    <message>
        <source>If you have just updated Cadre, start it again. Otherwise, update it.</source>
        <translation>如果你刚更新了 Cadre，请重新启动它；否则请更新。</translation>
    </message>
    <message>
        <source>Run %1 then goes on by itself.</source>
        <translation>之后运行 %1 会自行继续。</translation>
    </message>
    <message>
        <source>Conflict markers are left in: %1</source>
        <translation>以下文件仍有冲突标记：%1</translation>
    </message>
    <message>
        <source>Have an agent mend that with `%1`, or land on a new branch.</source>
        <translation>可用 `%1` 让智能体修复，或合入新分支。</translation>
    </message>
    <message>
        <source>This is its best round.</source>
        <translation>这是它最好的一轮。</translation>
    </message>
    <message>
        <source>A result did not pass</source>
        <translation>有结果未通过</translation>
    </message>
    <message>
        <source>The run then goes on by itself.</source>
        <translation>之后运行会自行继续。</translation>
    </message>
    <message>
        <source>The search is longer than %1 characters.</source>
        <translation>搜索内容超过 %1 个字符。</translation>
    </message>
    <message>
        <source>Give a few words.</source>
        <translation>请只输入几个词。</translation>
    </message>
    <message>
        <source>Cadre cannot write its records in %1: %2.</source>
        <translation>Cadre 无法在 %1 中写入记录：%2。</translation>
    </message>
    <message>
        <source>Make that folder writable.</source>
        <translation>请让该文件夹可写。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 所在的磁盘已满。</translation>
    </message>
    <message>
        <source>Make room on it.</source>
        <translation>请腾出空间。</translation>
    </message>
    <message>
        <source>`cadre catch-up %1` has an agent fit it to its branch; or `cadre approve %2` tries to land it again, `cadre reject %2` discards it</source>
        <translation>`cadre catch-up %1` 让智能体使它适配其分支；或用 `cadre approve %2` 再次尝试合入，用 `cadre reject %2` 丢弃它</translation>
    </message>
    <message>
        <source>The tools come in one page, with no cursor.</source>
        <translation>工具只有一页，没有游标。</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>正在导出到 %1…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>%1 earlier characters, which cadre replay prints, and then…</source>
        <translation>前面还有 %1 个字符（cadre replay 可打印），然后是…</translation>
    </message>
    <message>
        <source>A schedule may have %1 characters.</source>
        <translation>定时计划最多可有 %1 个字符。</translation>
    </message>
    <message>
        <source>A hook stopped it before it had finished.</source>
        <translation>一个钩子在它完成之前将其停止。</translation>
    </message>
    <message>
        <source>Claude Code is spending your usage credits, which the subscription does not cover.</source>
        <translation>Claude Code 正在消耗你的用量额度，这部分不在订阅范围内。</translation>
    </message>
    <message>
        <source>%1 is one JSON document, and larger than the limit of %2 MiB.</source>
        <translation>%1 是单个 JSON 文档，且超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The export was stopped. Nothing was written.</source>
        <translation>导出已停止。未写入任何内容。</translation>
    </message>
    <message>
        <source>A result conflicts with its branch</source>
        <translation>一个结果与其分支冲突</translation>
    </message>
    <message>
        <source>A result did not land</source>
        <translation>一个结果未能合入</translation>
    </message>
    <message>
        <source>Cadre&apos;s proxy takes headers of up to %1 KiB.</source>
        <translation>Cadre 的代理最多接受 %1 KiB 的请求头。</translation>
    </message>
    <message>
        <source>Cadre does not speak this version of MCP.</source>
        <translation>Cadre 不支持此版本的 MCP。</translation>
    </message>
    <message>
        <source>The request&apos;s _meta lacks the client&apos;s capabilities.</source>
        <translation>请求的 _meta 中缺少客户端的能力声明。</translation>
    </message>
    <message>
        <source>The run began</source>
        <translation>运行已开始</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>The turn began</source>
        <translation>回合已开始</translation>
    </message>
    <message>
        <source>The turn ended</source>
        <translation>回合已结束</translation>
    </message>
    <message>
        <source>Work in the background ended</source>
        <translation>后台工作已结束</translation>
    </message>
    <message>
        <source>The plan was handed in</source>
        <translation>计划已提交</translation>
    </message>
    <message>
        <source>The review was handed in</source>
        <translation>评审已提交</translation>
    </message>
    <message>
        <source>Merging a task’s work</source>
        <translation>正在合并任务的成果</translation>
    </message>
    <message>
        <source>The merge ended</source>
        <translation>合并已结束</translation>
    </message>
    <message>
        <source>The check began</source>
        <translation>检查已开始</translation>
    </message>
    <message>
        <source>Checking before any change</source>
        <translation>正在检查改动前的状态</translation>
    </message>
    <message>
        <source>The check passed before any change</source>
        <translation>改动前的检查已通过</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>等待你处理</translation>
    </message>
    <message>
        <source>A message was sent</source>
        <translation>消息已发送</translation>
    </message>
    <message>
        <source>A message arrived</source>
        <translation>消息已送达</translation>
    </message>
</context>
<context>
    <name>cadre::AccessTree</name>
    <message>
        <source>Files, and the access to each</source>
        <translation>文件及各自的访问权限</translation>
    </message>
</context>
<context>
    <name>cadre::ActivityView</name>
    <message>
        <source>Nothing in the last %1 days</source>
        <translation>最近 %1 天没有活动</translation>
    </message>
    <message>
        <source>Start a run from a project&apos;s page, and it is logged here.</source>
        <translation>从项目页面启动运行后，会记录在这里。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>`cadre activity` lists the %L1 earlier ones.</source>
        <translation>`cadre activity` 可列出更早的 %L1 条。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
</context>
<context>
    <name>cadre::AddProjectDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>None: the plan will propose one</source>
        <translation>无：由计划提议</translation>
    </message>
    <message>
        <source>Must exit 0 before any work passes. It runs in the sandbox.</source>
        <translation>退出码必须为 0，工作才能通过。在沙箱中运行。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Installs dependencies in each new worktree, in the sandbox.</source>
        <translation>在沙箱中为每个新工作树安装依赖。</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>What its agents may reach besides their model, such as package registries.</source>
        <translation>除模型外，其智能体还可访问的主机，例如软件包仓库。</translation>
    </message>
    <message>
        <source>Add project</source>
        <translation>添加项目</translation>
    </message>
    <message>
        <source>Add a project</source>
        <translation>添加项目</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Drop the folder that holds the project.</source>
        <translation>请拖放项目所在的文件夹。</translation>
    </message>
    <message>
        <source>Cadre works on commits. It can make a first one here, of every file that git does not ignore.</source>
        <translation>Cadre 基于提交工作。它可以在此创建首个提交，包含所有未被 git 忽略的文件。</translation>
    </message>
    <message>
        <source>Commit the files and add</source>
        <translation>提交文件并添加</translation>
    </message>
    <message>
        <source>The project has no name.</source>
        <translation>项目没有名称。</translation>
    </message>
    <message>
        <source>Type one, such as the folder&apos;s.</source>
        <translation>请输入一个，例如文件夹的名称。</translation>
    </message>
    <message>
        <source>Subfolder</source>
        <translation>子文件夹</translation>
    </message>
    <message>
        <source>None: the whole repository</source>
        <translation>无：整个仓库</translation>
    </message>
    <message>
        <source>Agents read the repository around it, and write only here.</source>
        <translation>智能体可读取仓库的其余部分，但只能在此写入。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Runs the project when you try a result, and the port on which it listens.</source>
        <translation>试运行结果时用于启动项目的命令，以及它监听的端口。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Starts a database or the like inside each sandbox, and returns once it is ready.</source>
        <translation>在每个沙箱内启动数据库等服务，就绪后返回。</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>Variables and files of yours that only the set-up gets, such as NPM_TOKEN or ~/.npmrc.</source>
        <translation>仅提供给准备命令的变量和文件，例如 NPM_TOKEN 或 ~/.npmrc。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Its check may need more than Cadre can suggest.</source>
        <translation>其检查所需的可能不止 Cadre 能建议的这些。</translation>
    </message>
</context>
<context>
    <name>cadre::AskBox</name>
    <message>
        <source>Ask the CEO</source>
        <translation>询问 CEO</translation>
    </message>
    <message>
        <source>An intent for the CEO</source>
        <translation>向 CEO 传达的意图</translation>
    </message>
    <message>
        <source>A goal to make tasks of, or a change such as “Add a QA agent for testing”</source>
        <translation>一个要拆分成任务的目标，或一项变更，例如“添加一个负责测试的 QA 智能体”</translation>
    </message>
    <message>
        <source>The CEO is working on: %1</source>
        <translation>CEO 正在处理：%1</translation>
    </message>
    <message>
        <source>The CEO did not finish: %1</source>
        <translation>CEO 未能完成：%1</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
</context>
<context>
    <name>cadre::AttachmentBar</name>
    <message>
        <source>Attach files or images. You can also drop or paste them</source>
        <translation>附加文件或图片。也可以拖放或粘贴</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>附加文件…</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>附加文件</translation>
    </message>
    <message>
        <source>The image could not be saved as %1.</source>
        <translation>无法将图片保存为 %1。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>cadre::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>cadre::BaseCard</name>
    <message>
        <source>A check that leaves the old failures out</source>
        <translation>排除原有失败项的检查</translation>
    </message>
    <message>
        <source>Show the output</source>
        <translation>显示输出</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Fix it first</source>
        <translation>先修复</translation>
    </message>
    <message>
        <source>Fixing it becomes the first task of this run.</source>
        <translation>修复它将成为此次运行的第一个任务。</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>The agents are told which failures are old. The check must still pass. Approving the plan does the same.</source>
        <translation>智能体会被告知哪些是原有的失败。检查仍须通过。批准计划的效果与此相同。</translation>
    </message>
    <message>
        <source>Narrow the check</source>
        <translation>缩小检查范围</translation>
    </message>
    <message>
        <source>Edit the project</source>
        <translation>编辑项目</translation>
    </message>
</context>
<context>
    <name>cadre::BoardPage</name>
    <message>
        <source>Board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Add a task…</source>
        <translation>添加任务…</translation>
    </message>
    <message>
        <source>Start a channel…</source>
        <translation>新建频道…</translation>
    </message>
    <message>
        <source>Pin a notice…</source>
        <translation>发布公告…</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Messages (%1 new)</source>
        <translation>消息（%1 条新消息）</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Pins (%1)</source>
        <translation>公告（%1）</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>公告</translation>
    </message>
</context>
<context>
    <name>cadre::BoardTaskForm</name>
    <message>
        <source>Add a task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>A run that is started from it gets the title and the description as its request.</source>
        <translation>从此任务启动的运行会以标题和描述作为请求。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Such as T-1, T-2</source>
        <translation>例如 T-1, T-2</translation>
    </message>
    <message>
        <source>Such as T-1</source>
        <translation>例如 T-1</translation>
    </message>
    <message>
        <source>All that someone new to it needs to do it</source>
        <translation>不了解情况的人完成它所需的全部信息</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>评审者</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖于</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Words to find it by, with commas between them</source>
        <translation>便于查找的关键词，用英文逗号分隔</translation>
    </message>
</context>
<context>
    <name>cadre::BranchDialog</name>
    <message>
        <source>Show me each plan first</source>
        <translation>先给我看每个计划</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>New runs from event %1</source>
        <translation>从事件 %1 新建运行</translation>
    </message>
    <message>
        <source>New runs from the latest work</source>
        <translation>从最新的工作新建运行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>As before. Part several with commas, for a run with each</source>
        <translation>同前。多个用英文逗号分隔，每个各运行一次</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Developer</source>
        <translation>开发者</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Runs of each</source>
        <translation>各运行几次</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>同前</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Start the branch</source>
        <translation>启动分支</translation>
    </message>
    <message numerus="yes">
        <source>Start %n branches</source>
        <translation>
            <numerusform>启动 %n 个分支</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cadre::Breakdown</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>%1 succeeded, %2 failed</source>
        <translation>%1 次成功，%2 次失败</translation>
    </message>
    <message>
        <source>Success</source>
        <comment>rate</comment>
        <translation>成功率</translation>
    </message>
</context>
<context>
    <name>cadre::BudgetCard</name>
    <message>
        <source>Today&apos;s budget</source>
        <translation>今日预算</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 / %2 Token</translation>
    </message>
    <message>
        <source>No daily limit is set.</source>
        <translation>未设置每日限额。</translation>
    </message>
    <message>
        <source>%1: work is stopped</source>
        <translation>%1：工作已停止</translation>
    </message>
</context>
<context>
    <name>cadre::BusyLine</name>
    <message>
        <source>Working…</source>
        <translation>正在工作…</translation>
    </message>
</context>
<context>
    <name>cadre::CardGrid</name>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
</context>
<context>
    <name>cadre::ChangedFileTree</name>
    <message>
        <source>Changed files</source>
        <translation>已更改的文件</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>公司</translation>
    </message>
</context>
<context>
    <name>cadre::ChangesView</name>
    <message>
        <source>Comment on all</source>
        <translation>整体评论</translation>
    </message>
    <message>
        <source>Which changes</source>
        <translation>更改范围</translation>
    </message>
    <message>
        <source>Comment on the whole change. To comment on a line, click its number.</source>
        <translation>评论整个更改。要评论某一行，请点击其行号。</translation>
    </message>
    <message>
        <source>The team answers them in another round.</source>
        <translation>团队会在新的一轮中回应这些评论。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Go to the step that wrote the chosen line (W)</source>
        <translation>转到写入所选行的步骤（W）</translation>
    </message>
    <message>
        <source>First click a line that was added or removed.</source>
        <translation>请先点击一个新增或删除的行。</translation>
    </message>
    <message>
        <source>For a removed line, choose the whole run&apos;s changes.</source>
        <translation>对于删除的行，请选择整次运行的更改。</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>正在读取更改…</translation>
    </message>
    <message>
        <source>These changes cannot be read</source>
        <translation>无法读取这些更改</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>无更改</translation>
    </message>
    <message>
        <source>The two versions hold the same files.</source>
        <translation>两个版本的文件相同。</translation>
    </message>
    <message>
        <source>An agent&apos;s changes appear here when its turn ends.</source>
        <translation>智能体的回合结束后，其更改会显示在这里。</translation>
    </message>
    <message numerus="yes">
        <source>Send %n comments</source>
        <translation>
            <numerusform>发送 %n 条评论</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cadre::ChannelList</name>
    <message>
        <source>Channels</source>
        <translation>频道</translation>
    </message>
</context>
<context>
    <name>cadre::ChannelPane</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Mention an agent</source>
        <translation>提及智能体</translation>
    </message>
    <message>
        <source>No message here has all those words.</source>
        <translation>这里没有同时包含这些词的消息。</translation>
    </message>
</context>
<context>
    <name>cadre::CloneDialog</name>
    <message>
        <source>Clone</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>Clone a project</source>
        <translation>克隆项目</translation>
    </message>
    <message>
        <source>What you would give to git clone</source>
        <translation>传给 git clone 的地址</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>克隆到</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>That is not the address of a repository.</source>
        <translation>这不是仓库地址。</translation>
    </message>
    <message>
        <source>It begins with https://, ssh:// or git://, or looks like git@host:name.git.</source>
        <translation>地址应以 https://、ssh:// 或 git:// 开头，或形如 git@host:name.git。</translation>
    </message>
    <message>
        <source>The repository was not cloned.</source>
        <translation>未能克隆仓库。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
</context>
<context>
    <name>cadre::CommandPalette</name>
    <message>
        <source>Nothing has these words.</source>
        <translation>没有包含这些词的内容。</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Type a page, project, run, agent or command</source>
        <translation>输入页面、项目、运行、智能体或命令</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
</context>
<context>
    <name>cadre::CommandServer</name>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>无法监听 %1：%2。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot; here.</source>
        <translation>此处没有命令“%1”。</translation>
    </message>
</context>
<context>
    <name>cadre::CommentCard</name>
    <message>
        <source>Discard this comment</source>
        <translation>放弃此评论</translation>
    </message>
    <message>
        <source>What should the team change? Ctrl+Enter sends all your comments.</source>
        <translation>团队应该改什么？按 Ctrl+Enter 发送你的所有评论。</translation>
    </message>
</context>
<context>
    <name>cadre::CompanyEditor</name>
    <message>
        <source>%1 was changed outside too.</source>
        <translation>%1 在外部也被修改了。</translation>
    </message>
    <message>
        <source>Choose the version to keep.</source>
        <translation>请选择要保留的版本。</translation>
    </message>
</context>
<context>
    <name>cadre::CompanyFilesPage</name>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>What should be written or changed?</source>
        <translation>要撰写或修改什么？</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>暂无运行</translation>
    </message>
    <message>
        <source>Give an agent a request above, or start a workflow with no project.</source>
        <translation>在上方向智能体提出请求，或启动一个不带项目的工作流。</translation>
    </message>
    <message>
        <source>Knowledge, docs and marketing need no git project. An agent changes a private copy; you read the changes, land them, and can undo that.</source>
        <translation>知识、文档和营销内容无需 git 项目。智能体修改的是私有副本；你查看更改后合入，也可以撤销。</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，在 %2 中</translation>
    </message>
    <message>
        <source>No agent may write outside a project&apos;s code. Give one access on the Team page.</source>
        <translation>没有智能体可在项目代码之外写入。请在团队页面为某个智能体授权。</translation>
    </message>
</context>
<context>
    <name>cadre::CompanySession</name>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
</context>
<context>
    <name>cadre::CompanyView</name>
    <message>
        <source>Show the file</source>
        <translation>显示文件</translation>
    </message>
    <message>
        <source>Choose a project&apos;s folder</source>
        <translation>选择项目文件夹</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>To attach it to a request, open the project&apos;s page first.</source>
        <translation>要将其附加到请求，请先打开项目页面。</translation>
    </message>
    <message>
        <source>A workflow has changes that are not saved yet.</source>
        <translation>有工作流的更改尚未保存。</translation>
    </message>
</context>
<context>
    <name>cadre::CompareView</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Who and what</source>
        <translation>执行方与内容</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Branch from here…</source>
        <translation>从此处创建分支…</translation>
    </message>
    <message>
        <source>What to compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>No branches yet</source>
        <translation>暂无分支</translation>
    </message>
    <message>
        <source>The branches cannot be read</source>
        <translation>无法读取分支</translation>
    </message>
    <message>
        <source>Try another instruction, agent or model from any moment, and compare the results here.</source>
        <translation>从任意时刻起尝试其他指令、智能体或模型，并在这里比较结果。</translation>
    </message>
    <message>
        <source>Against the start</source>
        <translation>对比起点</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始运行</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>Against: %1</source>
        <translation>对比：%1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>%1 · best</source>
        <translation>%1 · 最佳</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>此次运行</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>打开此运行</translation>
    </message>
</context>
<context>
    <name>cadre::Connection</name>
    <message>
        <source>Cadre&apos;s orchestrator does not answer on %1.</source>
        <translation>Cadre 的协调器在 %1 上没有响应。</translation>
    </message>
    <message>
        <source>End the `cadre serve` process of this company, and try again.</source>
        <translation>请结束此公司的 `cadre serve` 进程后重试。</translation>
    </message>
    <message>
        <source>The session&apos;s socket %1 does not answer.</source>
        <translation>会话的套接字 %1 没有响应。</translation>
    </message>
    <message>
        <source>Team tools work only inside a session that Cadre started, while it lasts.</source>
        <translation>团队工具只能在由 Cadre 启动且尚未结束的会话中使用。</translation>
    </message>
    <message>
        <source>Cadre&apos;s orchestrator stopped before it answered.</source>
        <translation>Cadre 的协调器在响应前已停止。</translation>
    </message>
    <message>
        <source>`cadre list` shows where things stand, and `cadre resume` goes on with an interrupted run.</source>
        <translation>`cadre list` 可显示当前状况，`cadre resume` 可继续被中断的运行。</translation>
    </message>
    <message>
        <source>The connection to Cadre&apos;s orchestrator was closed.</source>
        <translation>与 Cadre 协调器的连接已关闭。</translation>
    </message>
    <message>
        <source>The request is larger than the limit of %1 MiB.</source>
        <translation>请求超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Put long text in a file of the project, and name the file.</source>
        <translation>请将长文本放入项目的文件中，并给出文件名。</translation>
    </message>
</context>
<context>
    <name>cadre::ContextTab</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>No prompt on record</source>
        <translation>没有提示词记录</translation>
    </message>
    <message>
        <source>It appears here once the agent has started.</source>
        <translation>智能体启动后会显示在这里。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>See the prompt that a request would get now</source>
        <translation>查看请求此刻会得到的提示词</translation>
    </message>
    <message>
        <source>Type a request to see its prompt</source>
        <translation>输入请求以查看其提示词</translation>
    </message>
    <message>
        <source>If it were asked this now</source>
        <translation>如果现在向它提出此请求</translation>
    </message>
    <message>
        <source>What this session was told</source>
        <translation>此会话收到的内容</translation>
    </message>
</context>
<context>
    <name>cadre::DayChart</name>
    <message>
        <source>Usage by day</source>
        <translation>每日用量</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>费用：%1</translation>
    </message>
    <message>
        <source>Tokens: %1</source>
        <translation>Token：%1</translation>
    </message>
    <message>
        <source>Sessions: %1, success %2</source>
        <translation>会话：%1，成功率 %2</translation>
    </message>
    <message>
        <source>Success</source>
        <comment>rate</comment>
        <translation>成功率</translation>
    </message>
</context>
<context>
    <name>cadre::DiffView</name>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Go to the Step That Wrote It</source>
        <translation>转到写入它的步骤</translation>
    </message>
    <message>
        <source>Copy the lines</source>
        <translation>复制这些行</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处更改</translation>
    </message>
</context>
<context>
    <name>cadre::EditTools</name>
    <message>
        <source>Add task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>The plan no longer waits for approval, so this edit was not made.</source>
        <translation>计划已不再等待批准，因此此次编辑未生效。</translation>
    </message>
</context>
<context>
    <name>cadre::EngineCard</name>
    <message>
        <source>Switched on</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Runs one tiny turn in the sandbox, which is billed like any other</source>
        <translation>在沙箱中运行一个极小的回合，照常计费</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Give it an API key…</source>
        <translation>设置 API 密钥…</translation>
    </message>
    <message>
        <source>Use my own MCP servers</source>
        <translation>使用我自己的 MCP 服务器</translation>
    </message>
    <message>
        <source>Use my own hooks</source>
        <translation>使用我自己的钩子</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Forget its key and settings…</source>
        <translation>清除其密钥和设置…</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>停止测试</translation>
    </message>
    <message>
        <source>Waiting for its answer…</source>
        <translation>正在等待回答…</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Token</translation>
    </message>
    <message>
        <source>It answered in %1.</source>
        <translation>已回答，用时 %1。</translation>
    </message>
    <message>
        <source>An API key for %1</source>
        <translation>%1 的 API 密钥</translation>
    </message>
    <message>
        <source>It is kept in the system keyring, and only this engine gets it.</source>
        <translation>它保存在系统密钥环中，只有此引擎能获取。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Remove %1 from your configuration?</source>
        <translation>从你的配置中移除 %1？</translation>
    </message>
    <message>
        <source>Its key is deleted from the keyring. Agents that name an engine which is gone cannot work until you give them another.</source>
        <translation>其密钥将从密钥环中删除。使用已移除引擎的智能体将无法工作，直到你为其指定其他引擎。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>cadre::EngineFinding</name>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Once it is installed, press Check again.</source>
        <translation>安装完成后，点击“重新检查”。</translation>
    </message>
    <message>
        <source>To install %1, run: %2</source>
        <translation>要安装 %1，请运行：%2</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Cadre follows its documentation, but has never been tested with it.</source>
        <translation>Cadre 按其文档进行了适配，但从未实际测试过。</translation>
    </message>
    <message>
        <source>Withhold the key</source>
        <translation>不提供密钥</translation>
    </message>
    <message>
        <source>Use the key</source>
        <translation>使用密钥</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
</context>
<context>
    <name>cadre::EnginesPage</name>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Add a model…</source>
        <translation>添加模型…</translation>
    </message>
    <message>
        <source>An engine is the CLI that drives an agent. Choose each agent&apos;s on the Team page, or route tasks by their type in Settings.</source>
        <translation>引擎是驱动智能体的 CLI。可在“团队”页面为每个智能体选择引擎，或在“设置”中按类型路由任务。</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Claude Code can drive any provider or local server that speaks Anthropic&apos;s API. The key is kept in the system keyring, and only this engine gets it.</source>
        <translation>Claude Code 可驱动任何兼容 Anthropic API 的提供商或本地服务器。密钥保存在系统密钥环中，只有此引擎能获取。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What agents call it, such as deepseek</source>
        <translation>供智能体使用的名称，例如 deepseek</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The provider&apos;s name for it</source>
        <translation>提供商使用的名称</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Empty for a server that needs none</source>
        <translation>服务器不需要时留空</translation>
    </message>
    <message>
        <source>Or a variable</source>
        <translation>或使用变量</translation>
    </message>
    <message>
        <source>The environment variable that holds the key</source>
        <translation>保存密钥的环境变量</translation>
    </message>
</context>
<context>
    <name>cadre::FieldRow</name>
    <message>
        <source>From the role</source>
        <translation>来自角色</translation>
    </message>
    <message>
        <source>From the company</source>
        <translation>来自公司</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Go back to the value of the role, the company or the default</source>
        <translation>恢复为角色、公司的值或默认值</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
</context>
<context>
    <name>cadre::FileTree</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>cadre::FilesView</name>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Which files</source>
        <translation>文件范围</translation>
    </message>
    <message>
        <source>The run&apos;s files</source>
        <translation>此次运行的文件</translation>
    </message>
    <message>
        <source>Before this turn of %1</source>
        <translation>%1 的此回合之前</translation>
    </message>
    <message>
        <source>After this turn of %1</source>
        <translation>%1 的此回合之后</translation>
    </message>
    <message>
        <source>These files cannot be read</source>
        <translation>无法读取这些文件</translation>
    </message>
    <message>
        <source>Files: %L1, saved each turn</source>
        <translation>文件：%L1，每回合保存</translation>
    </message>
</context>
<context>
    <name>cadre::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find in the transcript</source>
        <translation>在会话记录中查找</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Main agent</source>
        <translation>主智能体</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一个匹配项（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一个匹配项（Enter）</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2…</source>
        <translation>%L1 / %L2…</translation>
    </message>
</context>
<context>
    <name>cadre::FlowDiagram</name>
    <message>
        <source>The workflow&apos;s steps</source>
        <translation>工作流的步骤</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>now</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 at most</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>cadre::FollowUpBar</name>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Edit by hand</source>
        <translation>手动编辑</translation>
    </message>
    <message>
        <source>Continue in terminal</source>
        <translation>在终端中继续</translation>
    </message>
    <message>
        <source>Run the project&apos;s start command on the result, in the sandbox, and open it in your browser</source>
        <translation>在沙箱中对结果运行项目的启动命令，并在浏览器中打开</translation>
    </message>
    <message>
        <source>Open a copy of the result in your editor. Your changes join the run and are checked.</source>
        <translation>在编辑器中打开结果的副本。你的更改会并入此次运行并接受检查。</translation>
    </message>
    <message>
        <source>Your copy of the result</source>
        <translation>你的结果副本</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Check my edits</source>
        <translation>检查我的编辑</translation>
    </message>
    <message>
        <source>Ask %1 more, in the same conversation</source>
        <translation>在同一对话中继续向 %1 提问</translation>
    </message>
    <message>
        <source>Reply to %1: what next?</source>
        <translation>回复 %1：接下来做什么？</translation>
    </message>
    <message>
        <source>Reply to %1, on %2: what next?</source>
        <translation>就 %2 回复 %1：接下来做什么？</translation>
    </message>
    <message>
        <source>Resume %1&apos;s conversation in %2, in the same sandbox. What changes joins the run and is checked.</source>
        <translation>在同一沙箱中，用 %2 继续 %1 的对话。产生的更改会并入此次运行并接受检查。</translation>
    </message>
    <message>
        <source>Making a copy of the result…</source>
        <translation>正在创建结果的副本…</translation>
    </message>
    <message>
        <source>Your copy holds no new changes.</source>
        <translation>你的副本中没有新的更改。</translation>
    </message>
    <message>
        <source>Save the files in your editor first.</source>
        <translation>请先在编辑器中保存文件。</translation>
    </message>
    <message>
        <source>Delete your copy?</source>
        <translation>删除你的副本？</translation>
    </message>
    <message>
        <source>Edits that have been checked stay in the run. Any others are lost.</source>
        <translation>已检查的编辑会保留在运行中，其余的将丢失。</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>删除副本</translation>
    </message>
    <message>
        <source>Send the work back: what should change?</source>
        <translation>退回工作：需要更改什么？</translation>
    </message>
    <message>
        <source>Reply on %1</source>
        <translation>就 %1 回复</translation>
    </message>
</context>
<context>
    <name>cadre::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>cadre::GoMenu</name>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
</context>
<context>
    <name>cadre::GraphCanvas</name>
    <message>
        <source>Task graph</source>
        <translation>任务图</translation>
    </message>
    <message>
        <source>Drag to a task that must wait for this one</source>
        <translation>拖到必须等待此任务的任务上</translation>
    </message>
</context>
<context>
    <name>cadre::GraphPanel</name>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Put it right, or undo, before you approve the plan.</source>
        <translation>批准计划前，请先修正或撤销。</translation>
    </message>
    <message>
        <source>%1 waits for %2</source>
        <translation>%1 等待 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Drag a task’s dot to link it.</source>
        <translation>拖动任务的圆点可建立连接。</translation>
    </message>
</context>
<context>
    <name>cadre::GraphTools</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>cadre::HistoryFilters</name>
    <message>
        <source>All projects</source>
        <translation>所有项目</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>所有智能体</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任意时间</translation>
    </message>
    <message>
        <source>Search runs, transcripts, tasks and messages</source>
        <translation>搜索运行、会话记录、任务和消息</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last %1 days</source>
        <translation>最近 %1 天</translation>
    </message>
</context>
<context>
    <name>cadre::HistoryPage</name>
    <message>
        <source>Import a transcript…</source>
        <translation>导入会话记录…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>As one HTML page…</source>
        <translation>导出为单个 HTML 页面…</translation>
    </message>
    <message>
        <source>As a folder of Markdown…</source>
        <translation>导出为 Markdown 文件夹…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>History takes %1: runs %2, snapshots %3, indexes %4</source>
        <translation>历史占用 %1：运行 %2，快照 %3，索引 %4</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>匹配内容</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The latest %1 hits. Add a word or a filter to see others.</source>
        <translation>最新的 %1 条结果。添加关键词或筛选条件可查看其他结果。</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>未找到任何内容</translation>
    </message>
    <message>
        <source>No history yet</source>
        <translation>暂无历史</translation>
    </message>
    <message>
        <source>Try fewer words, or widen the filters.</source>
        <translation>试试减少关键词或放宽筛选条件。</translation>
    </message>
    <message>
        <source>Every run will be here, to search, replay and export. You can also drop in a transcript of Claude Code, Codex or Gemini CLI.</source>
        <translation>每次运行都会出现在这里，可供搜索、回放和导出。你也可以拖入 Claude Code、Codex 或 Gemini CLI 的会话记录。</translation>
    </message>
    <message>
        <source>Delete these %1 runs?</source>
        <translation>删除这 %1 次运行？</translation>
    </message>
    <message>
        <source>Logs, transcripts and snapshots go for good. Your repository stays as it is.</source>
        <translation>日志、会话记录和快照将永久删除。你的仓库保持不变。</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>cadre::HomePage</name>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Your team, %1, is a folder of plain files: %2</source>
        <translation>你的团队 %1 就是一个由普通文件组成的文件夹：%2</translation>
    </message>
    <message>
        <source>Give your team a project</source>
        <translation>给你的团队一个项目</translation>
    </message>
    <message>
        <source>Say what you want, and approve the plan. Agents do the work in a sandbox, your check and a reviewer judge it, and your repository changes only when you land it.</source>
        <translation>说出你的需求，然后批准计划。智能体在沙箱中工作，由你的检查和评审者把关，只有在你合入时仓库才会改变。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Drop a project&apos;s folder here</source>
        <translation>将项目文件夹拖放到这里</translation>
    </message>
    <message>
        <source>Several folders or a git address will do too. The sample is scripted: it needs no agent CLI or key, and costs nothing.</source>
        <translation>也可以是多个文件夹或 git 地址。示例按脚本运行：无需智能体 CLI 或密钥，也不产生费用。</translation>
    </message>
</context>
<context>
    <name>cadre::ImportDialog</name>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>May read: %1</source>
        <translation>可读取：%1</translation>
    </message>
    <message>
        <source>May write: %1</source>
        <translation>可写入：%1</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>工具：%1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>the company&apos;s</source>
        <translation>沿用公司设置</translation>
    </message>
    <message>
        <source>Import subagents</source>
        <translation>导入子智能体</translation>
    </message>
    <message>
        <source>Each file becomes an agent, with a role that holds its prompt. Nothing in the files is run.</source>
        <translation>每个文件会成为一个智能体，其提示词保存在对应角色中。不会运行文件中的任何内容。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>There is no new subagent in these files.</source>
        <translation>这些文件中没有新的子智能体。</translation>
    </message>
    <message>
        <source>A subagent is a Markdown file with a name and a description at its top, as in .claude/agents.</source>
        <translation>子智能体是开头带有名称和描述的 Markdown 文件，如 .claude/agents 中的文件。</translation>
    </message>
    <message>
        <source>This file is left out</source>
        <translation>已略过此文件</translation>
    </message>
    <message numerus="yes">
        <source>Add %n agents</source>
        <translation>
            <numerusform>添加 %n 个智能体</numerusform>
        </translation>
    </message>
    <message>
        <source>Import agents</source>
        <translation>导入智能体</translation>
    </message>
    <message>
        <source>Subagents</source>
        <translation>子智能体</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
</context>
<context>
    <name>cadre::InboxPage</name>
    <message>
        <source>Nothing waits for you</source>
        <translation>没有待你处理的事项</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Plans, questions, gates and results arrive here. To start something, ask the CEO, choose a project, or drop a folder on the window.</source>
        <translation>计划、问题、审批关卡和结果都会送到这里。要开始工作，可以询问 CEO、选择项目，或将文件夹拖放到窗口上。</translation>
    </message>
    <message>
        <source>Resume everything</source>
        <translation>全部继续</translation>
    </message>
    <message>
        <source>Pause everything</source>
        <translation>全部暂停</translation>
    </message>
    <message>
        <source>Everything is paused.</source>
        <translation>已全部暂停。</translation>
    </message>
    <message>
        <source>Sessions that are at work end their turn. No other starts, and no trigger goes off.</source>
        <translation>正在工作的会话会完成当前回合。不会启动其他会话，触发器也不会触发。</translation>
    </message>
    <message>
        <source>%1 more will appear as you settle these.</source>
        <translation>处理完这些后，还会显示另外 %1 项。</translation>
    </message>
</context>
<context>
    <name>cadre::Inspector</name>
    <message>
        <source>Change this agent</source>
        <translation>修改此智能体</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>This agent is not on the team.</source>
        <translation>此智能体不在团队中。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>cadre::Kanban</name>
    <message>
        <source>Drag a card, or lift it with Space. Enter opens it, and Ctrl+Up or Ctrl+Down changes its priority.</source>
        <translation>拖动卡片，或按空格键拿起。Enter 打开卡片，Ctrl+Up 或 Ctrl+Down 更改优先级。</translation>
    </message>
    <message>
        <source>Moving %1 to %2. Left and Right choose the column, Space drops it, and Esc puts it back.</source>
        <translation>正在将 %1 移至 %2。左右方向键选择列，空格键放下，Esc 放回原处。</translation>
    </message>
</context>
<context>
    <name>cadre::LandDialog</name>
    <message>
        <source>Land</source>
        <translation>合入</translation>
    </message>
    <message>
        <source>This run did not end with a pass.</source>
        <translation>此次运行最终未通过。</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>New branch</source>
        <translation>新分支</translation>
    </message>
    <message>
        <source>Land in %1</source>
        <translation>合入 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Files changed: %1. If %2 has moved on, the result is checked again first.</source>
        <translation>更改的文件：%1。如果 %2 已有新提交，会先重新检查结果。</translation>
    </message>
    <message>
        <source>Merge into %1</source>
        <translation>合并到 %1</translation>
    </message>
    <message>
        <source>Squash into one commit on %1</source>
        <translation>压缩为 %1 上的一个提交</translation>
    </message>
    <message>
        <source>Keep it on a new branch</source>
        <translation>保留在新分支上</translation>
    </message>
    <message>
        <source>Push a new branch and open a pull request, with your gh</source>
        <translation>推送新分支，并用你的 gh 创建拉取请求</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>压缩合并</translation>
    </message>
    <message>
        <source>Make the branch</source>
        <translation>创建分支</translation>
    </message>
    <message>
        <source>Open the pull request</source>
        <translation>创建拉取请求</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>消息为空。</translation>
    </message>
    <message>
        <source>The new branch has no name.</source>
        <translation>新分支没有名称。</translation>
    </message>
    <message>
        <source>Type one.</source>
        <translation>请输入。</translation>
    </message>
    <message>
        <source>Landing… This goes on if you close the dialog.</source>
        <translation>正在合入… 关闭对话框后仍会继续。</translation>
    </message>
    <message>
        <source>Leave it as uncommitted edits in your checkout</source>
        <translation>作为未提交的编辑留在你的工作目录中</translation>
    </message>
    <message>
        <source>Keep it on a new branch, with a commit of your uncommitted changes</source>
        <translation>保留在新分支上，并将你未提交的更改作为一个提交</translation>
    </message>
    <message>
        <source>Apply the edits</source>
        <translation>应用编辑</translation>
    </message>
    <message>
        <source>Message</source>
        <comment>of a commit</comment>
        <translation>提交说明</translation>
    </message>
</context>
<context>
    <name>cadre::LayerBars</name>
    <message>
        <source>The prompt&apos;s layers</source>
        <translation>提示词的各层</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>About %1 tokens, of a budget of %2</source>
        <translation>约 %1 Token，预算为 %2</translation>
    </message>
</context>
<context>
    <name>cadre::LogTab</name>
    <message>
        <source>Session or check</source>
        <translation>会话或检查</translation>
    </message>
</context>
<context>
    <name>cadre::LoopDiagram</name>
    <message>
        <source>The loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>sent back with feedback</source>
        <translation>附反馈退回</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>反馈</translation>
    </message>
</context>
<context>
    <name>cadre::LoopPanel</name>
    <message>
        <source>Score %1, needs %2</source>
        <translation>得分 %1，需达到 %2</translation>
    </message>
    <message>
        <source>Needs a score of %1</source>
        <translation>得分需达到 %1</translation>
    </message>
    <message>
        <source>The check decides</source>
        <translation>由检查决定</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>你的编辑</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Round %1: reply</source>
        <translation>第 %1 轮：回复</translation>
    </message>
</context>
<context>
    <name>cadre::MachinePanel</name>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Trying git and the sandbox, and looking for agent CLIs.</source>
        <translation>正在测试 git 和沙箱，并查找智能体 CLI。</translation>
    </message>
    <message>
        <source>No agent CLI</source>
        <translation>没有智能体 CLI</translation>
    </message>
    <message>
        <source>Codex, Gemini CLI and others work too. The Engines page lists them.</source>
        <translation>也可以使用 Codex、Gemini CLI 等，详见“引擎”页面。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>No agent starts until it works.</source>
        <translation>在它正常工作之前，不会启动任何智能体。</translation>
    </message>
    <message>
        <source>It works. Each agent sees only what its scope names.</source>
        <translation>工作正常。每个智能体只能看到其作用域指定的内容。</translation>
    </message>
    <message>
        <source>Git</source>
        <translation>Git</translation>
    </message>
</context>
<context>
    <name>cadre::MainWindow</name>
    <message>
        <source>New company…</source>
        <translation>新建公司…</translation>
    </message>
    <message>
        <source>Open company…</source>
        <translation>打开公司…</translation>
    </message>
    <message>
        <source>Open a company</source>
        <translation>打开公司</translation>
    </message>
</context>
<context>
    <name>cadre::MatterCard</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>A higher limit, with which the run goes on</source>
        <translation>更高的上限，运行将按此继续</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>取消运行</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>解除阻塞</translation>
    </message>
    <message>
        <source>Unblock it with a note</source>
        <translation>解除阻塞并附上备注</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Mark it done with a note</source>
        <translation>标记为完成并附上备注</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Send it back, and say why</source>
        <translation>退回并说明原因</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>合入…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Ask for changes</source>
        <translation>要求修改</translation>
    </message>
    <message>
        <source>Take it out of the inbox, and leave it as it is</source>
        <translation>从收件箱移出，其余保持原样</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Open the channel</source>
        <translation>打开频道</translation>
    </message>
    <message>
        <source>Open the task</source>
        <translation>打开任务</translation>
    </message>
    <message>
        <source>Open Triggers</source>
        <translation>打开触发器</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Discard this result?</source>
        <translation>放弃此结果？</translation>
    </message>
    <message>
        <source>It will not land. The run stays in History.</source>
        <translation>它不会合入。运行会保留在“历史”中。</translation>
    </message>
    <message>
        <source>Land anyway…</source>
        <translation>仍然合入…</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>跟上分支</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryDetails</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Where it came from, and who was given it</source>
        <translation>它的来源，以及提供给了谁</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1 confidence</source>
        <translation>置信度：%1</translation>
    </message>
    <message>
        <source>holds in every project</source>
        <translation>适用于所有项目</translation>
    </message>
    <message>
        <source>holds in %1</source>
        <translation>适用于 %1</translation>
    </message>
    <message>
        <source>from task %1</source>
        <translation>来自任务 %1</translation>
    </message>
    <message>
        <source>learned from work that you discarded</source>
        <translation>从你放弃的工作中学到</translation>
    </message>
    <message>
        <source>Learned in</source>
        <translation>习得于</translation>
    </message>
    <message>
        <source>Given to %1, %2, in</source>
        <translation>已于 %2 提供给 %1，用于</translation>
    </message>
    <message>
        <source>Given to nobody until you accept it</source>
        <translation>在你接受之前不会提供给任何人</translation>
    </message>
    <message>
        <source>Not given to any session yet</source>
        <translation>尚未提供给任何会话</translation>
    </message>
    <message numerus="yes">
        <source>And to %n earlier sessions</source>
        <translation>
            <numerusform>以及更早的 %n 个会话</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>%1 a run that is not on this machine</source>
        <translation>%1一次不在本机上的运行</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryDialog</name>
    <message>
        <source>Pinned: given before all others</source>
        <translation>置顶：优先于其他记忆提供</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add a memory</source>
        <translation>添加记忆</translation>
    </message>
    <message>
        <source>Edit the memory</source>
        <translation>编辑记忆</translation>
    </message>
    <message>
        <source>One thing worth knowing next time, in a sentence or two</source>
        <translation>用一两句话写下一件下次值得知道的事</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Every project</source>
        <translation>所有项目</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Holds in</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>A memory holds %1 characters, and this has %2.</source>
        <translation>一条记忆最多 %1 个字符，此条有 %2 个。</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryEdits</name>
    <message>
        <source>Changed “%1”</source>
        <translation>已更改“%1”</translation>
    </message>
    <message>
        <source>Pinned “%1”</source>
        <translation>已置顶“%1”</translation>
    </message>
    <message>
        <source>Unpinned “%1”</source>
        <translation>已取消置顶“%1”</translation>
    </message>
    <message>
        <source>Accepted “%1”</source>
        <translation>已接受“%1”</translation>
    </message>
    <message>
        <source>Declined “%1”</source>
        <translation>已拒绝“%1”</translation>
    </message>
    <message>
        <source>Deleted “%1”</source>
        <translation>已删除“%1”</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryFinder</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>仅显示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>In this prompt</source>
        <translation>在此提示词中</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>已提议</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>已放弃</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryList</name>
    <message>
        <source>Memories</source>
        <translation>记忆</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryOwners</name>
    <message>
        <source>Whose memory</source>
        <translation>谁的记忆</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>你的个人资料</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>PROJECTS</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>AGENTS</source>
        <translation>智能体</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryPage</name>
    <message>
        <source>Export to Claude Code</source>
        <translation>导出到 Claude Code</translation>
    </message>
    <message>
        <source>Copies these into the folder where your own Claude Code keeps its memory of the project</source>
        <translation>将这些记忆复制到你自己的 Claude Code 存放此项目记忆的文件夹</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>你的个人资料</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>What agents are told about you, in every company. A proposal counts only once you accept it.</source>
        <translation>在所有公司中告知智能体的关于你的信息。提议经你接受后才会生效。</translation>
    </message>
    <message>
        <source>What the team did, day by day.</source>
        <translation>团队每天所做的事。</translation>
    </message>
    <message>
        <source>Patterns, and failures with their fixes. This project&apos;s agents share them.</source>
        <translation>模式，以及故障和修复方法。由此项目的智能体共享。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>cadre::MemoryTab</name>
    <message>
        <source>It learns as it works. You can also add what it should know.</source>
        <translation>它会边工作边学习。你也可以添加它应该知道的内容。</translation>
    </message>
    <message>
        <source>Patterns and fixes gather here as the team works. You can also add your own.</source>
        <translation>随着团队工作，模式和修复方法会汇集于此。你也可以自行添加。</translation>
    </message>
    <message>
        <source>Add how you like things done. Cadre proposes more from your corrections.</source>
        <translation>添加你偏好的做事方式。Cadre 会根据你的纠正提出更多建议。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No memory</source>
        <translation>没有记忆</translation>
    </message>
    <message>
        <source>Only the team&apos;s agents remember. Give the next request to one of them.</source>
        <translation>只有团队的智能体才有记忆。请把下一个请求交给其中之一。</translation>
    </message>
    <message>
        <source>No memories yet</source>
        <translation>暂无记忆</translation>
    </message>
    <message numerus="yes">
        <source>%Ln memories</source>
        <translation>
            <numerusform>%Ln 条记忆</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 条，共 %2</translation>
    </message>
    <message>
        <source>%1 · %L2 for you to accept or decline</source>
        <translation>%1 · %L2 条待你接受或拒绝</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Try other words, or show all of them.</source>
        <translation>试试其他关键词，或显示全部。</translation>
    </message>
    <message>
        <source>No memories of its own yet</source>
        <translation>它还没有自己的记忆</translation>
    </message>
    <message>
        <source>It was given the project&apos;s, or yours. Context lists them.</source>
        <translation>它得到了项目的记忆或你的记忆，可在“上下文”中查看。</translation>
    </message>
</context>
<context>
    <name>cadre::MessagesTab</name>
    <message>
        <source>Find here</source>
        <translation>在此查找</translation>
    </message>
    <message>
        <source>Find in this channel</source>
        <translation>在此频道中查找</translation>
    </message>
    <message>
        <source>Start a channel</source>
        <translation>新建频道</translation>
    </message>
    <message>
        <source>Every agent can read it and write in it.</source>
        <translation>每个智能体都可以在其中阅读和发言。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as releases</source>
        <translation>例如 releases</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>第一条消息</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Open the task</source>
        <translation>打开任务</translation>
    </message>
    <message>
        <source>No messages yet. Write the first one below.</source>
        <translation>暂无消息。在下方写下第一条吧。</translation>
    </message>
    <message>
        <source>Write to %1</source>
        <translation>发消息给 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a channel</comment>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>cadre::MountsTab</name>
    <message>
        <source>Every agent and check may read these, whatever its scope. The system&apos;s programs and the usual toolchains in your home folder are there already.</source>
        <translation>无论作用域如何，每个智能体和检查都可读取这些路径。系统程序和你主文件夹中的常用工具链已包含在内。</translation>
    </message>
    <message>
        <source>Add a path…</source>
        <translation>添加路径…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>No further mounts</source>
        <translation>没有其他挂载</translation>
    </message>
    <message>
        <source>Add a path when a build needs an SDK or data from outside its project.</source>
        <translation>当构建需要项目之外的 SDK 或数据时，请添加路径。</translation>
    </message>
    <message>
        <source>Let every agent read a path</source>
        <translation>允许所有智能体读取某个路径</translation>
    </message>
    <message>
        <source>Whatever is in it can reach a model&apos;s provider. Choose none that holds secrets.</source>
        <translation>其中的任何内容都可能被发送给模型提供商。请勿选择含有机密的路径。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
</context>
<context>
    <name>cadre::MultiChoice</name>
    <message>
        <source>%1 chosen</source>
        <translation>已选 %1 项</translation>
    </message>
</context>
<context>
    <name>cadre::NewCompanyDialog</name>
    <message>
        <source>&quot;%1&quot; does not say where the folder is.</source>
        <translation>“%1”未指明文件夹的位置。</translation>
    </message>
    <message>
        <source>Start it with / or ~/.</source>
        <translation>请以 / 或 ~/ 开头。</translation>
    </message>
    <message>
        <source>New company</source>
        <translation>新建公司</translation>
    </message>
    <message>
        <source>A company is a team of agents, kept in a folder of plain files. Choose a team to start with; you can change all of it later.</source>
        <translation>公司是一个智能体团队，以普通文件的形式保存在文件夹中。请选择一个初始团队，之后均可更改。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>My team</source>
        <translation>我的团队</translation>
    </message>
    <message>
        <source>Where to make the company&apos;s folder</source>
        <translation>公司文件夹的创建位置</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message numerus="yes">
        <source>%n agents</source>
        <translation>
            <numerusform>%n 个智能体</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · yours</source>
        <translation>%1 · 自建</translation>
    </message>
    <message>
        <source>Score to pass: %1 · Rounds: up to %2 · Agents at once: %3</source>
        <translation>合格分：%1 · 最多 %2 轮 · 并行智能体数：%3</translation>
    </message>
    <message>
        <source>The company needs a name.</source>
        <translation>公司需要一个名称。</translation>
    </message>
</context>
<context>
    <name>cadre::OpenInMenu</name>
    <message>
        <source>Open in</source>
        <translation>打开方式</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>File manager</source>
        <translation>文件管理器</translation>
    </message>
    <message>
        <source>This project has no folder on this machine.</source>
        <translation>此项目在本机上没有文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
</context>
<context>
    <name>cadre::OptionRow</name>
    <message>
        <source>It overrules your value.</source>
        <translation>它会覆盖你的值。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
</context>
<context>
    <name>cadre::OptionsTab</name>
    <message>
        <source>Your value overrules the built-in one. The company, the project&apos;s .cadre.yaml, a profile, a CADRE_ variable and a flag each overrule all before them.</source>
        <translation>你的值会覆盖内置值。公司、项目的 .cadre.yaml、配置方案、CADRE_ 变量和命令行参数依次覆盖排在其前的所有设置。</translation>
    </message>
    <message>
        <source>A budget warns first and then stops the work. A limit clamps what any layer asks for. A project&apos;s file can tighten either, and never loosen it.</source>
        <translation>预算会先警告，再停止工作。限制会约束任何一层所要求的值。项目的文件只能收紧二者，不能放宽。</translation>
    </message>
    <message>
        <source>In effect</source>
        <translation>生效值</translation>
    </message>
    <message>
        <source>Your value</source>
        <translation>你的值</translation>
    </message>
</context>
<context>
    <name>cadre::OutcomeBanner</name>
    <message>
        <source>No round passed. Round %1 came closest.</source>
        <translation>没有一轮通过。第 %1 轮最接近。</translation>
    </message>
    <message>
        <source>Round %1 passed, but what was asked for after it is not done.</source>
        <translation>第 %1 轮已通过，但之后提出的要求尚未完成。</translation>
    </message>
    <message>
        <source>No round has passed since round %1. Round %2 came closest.</source>
        <translation>第 %1 轮之后没有一轮通过。第 %2 轮最接近。</translation>
    </message>
    <message>
        <source>It did not land.</source>
        <translation>未能合入。</translation>
    </message>
    <message>
        <source>This run was interrupted.</source>
        <translation>此次运行已中断。</translation>
    </message>
    <message>
        <source>Nothing is lost. Resume goes on without redoing finished tasks.</source>
        <translation>没有丢失任何内容。点击“继续”即可接着运行，不会重做已完成的任务。</translation>
    </message>
    <message>
        <source>This run failed.</source>
        <translation>此次运行失败。</translation>
    </message>
    <message>
        <source>The transcript says why.</source>
        <translation>原因见会话记录。</translation>
    </message>
    <message>
        <source>This run was cancelled, and its work is kept.</source>
        <translation>此次运行已取消，其工作已保留。</translation>
    </message>
    <message>
        <source>This run was cut short.</source>
        <translation>此次运行提前结束。</translation>
    </message>
    <message>
        <source>Keep as a branch…</source>
        <translation>保留为分支…</translation>
    </message>
    <message>
        <source>One agent did this alone, with no check or review. Read the changes before you land them.</source>
        <translation>此结果由单个智能体独立完成，未经检查或评审。合入前请先查看更改。</translation>
    </message>
    <message>
        <source>It passed review, but is unchecked: the project has no check command.</source>
        <translation>已通过评审，但未经检查：项目没有检查命令。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A pull request is open: %1</source>
        <translation>已创建拉取请求：%1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Landed on %1 as %2, in %3.</source>
        <translation>已合入 %1，提交为 %2，位于 %3。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo this landing?</source>
        <translation>撤销此次合入？</translation>
    </message>
    <message>
        <source>The result is kept, and can land again.</source>
        <translation>结果会保留，可以再次合入。</translation>
    </message>
    <message>
        <source>Undo the landing</source>
        <translation>撤销合入</translation>
    </message>
    <message>
        <source>The planner found nothing to change.</source>
        <translation>规划者未发现需要更改之处。</translation>
    </message>
    <message>
        <source>If you see it otherwise, reply below, and the developer takes it up.</source>
        <translation>如有不同意见，请在下方回复，开发者会接手处理。</translation>
    </message>
    <message>
        <source>The workflow did not pass. Comment on the changes to have it go on.</source>
        <translation>工作流未通过。对更改发表评论即可让它继续。</translation>
    </message>
    <message>
        <source>Nobody has reviewed this. Read the changes before you land them.</source>
        <translation>此结果未经评审。合入前请先查看更改。</translation>
    </message>
    <message>
        <source>This result did not pass. Reply below to have it put right.</source>
        <translation>此结果未通过。在下方回复即可让其修正。</translation>
    </message>
    <message>
        <source>Landed in the company&apos;s folder, %1.</source>
        <translation>已合入公司文件夹 %1。</translation>
    </message>
    <message>
        <source>Landed as uncommitted edits in %1. What you had staged is as it was.</source>
        <translation>已作为未提交的编辑合入 %1。你已暂存的内容保持不变。</translation>
    </message>
    <message>
        <source>The run&apos;s changes are taken out of your files.</source>
        <translation>将从你的文件中撤除此运行的更改。</translation>
    </message>
    <message>
        <source>What it put on %1 is taken off, with the branch itself if it made that.</source>
        <translation>将撤除它放到 %1 上的内容；若该分支由它创建，也一并删除。</translation>
    </message>
    <message>
        <source>%1 moves back. If you have built on the landing or pushed it, a new commit reverts it instead.</source>
        <translation>%1 将回退。如果你已在此合入之上继续提交或已推送，则改用一个新提交来还原。</translation>
    </message>
    <message>
        <source>This run cannot save its work.</source>
        <translation>此运行无法保存其工作。</translation>
    </message>
    <message>
        <source>An earlier landing on %1 was undone. The result can land again.</source>
        <translation>之前在 %1 上的合入已撤销。结果可以再次合入。</translation>
    </message>
    <message>
        <source>Catch up with %1</source>
        <translation>跟上 %1</translation>
    </message>
</context>
<context>
    <name>cadre::PatternList</name>
    <message>
        <source>From the role</source>
        <translation>来自角色</translation>
    </message>
    <message>
        <source>Use the role&apos;s</source>
        <translation>沿用角色的设置</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>cadre::PinsTab</name>
    <message>
        <source>Nothing is pinned</source>
        <translation>暂无公告</translation>
    </message>
    <message>
        <source>Agents pin alerts, results and progress here for you. You can pin a notice too.</source>
        <translation>智能体会在这里向你发布警报、结果和进度。你也可以发布公告。</translation>
    </message>
    <message>
        <source>Pin a notice…</source>
        <translation>发布公告…</translation>
    </message>
    <message>
        <source>Show older ones (%1)</source>
        <translation>显示更早的（%1）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>直到 %1</translation>
    </message>
    <message>
        <source>Open the task</source>
        <translation>打开任务</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>从看板撤下</translation>
    </message>
    <message>
        <source>Take this pin off the board?</source>
        <translation>从看板撤下此公告？</translation>
    </message>
    <message>
        <source>Take it off</source>
        <translation>撤下</translation>
    </message>
    <message>
        <source>Pin a notice</source>
        <translation>发布公告</translation>
    </message>
    <message>
        <source>Edit the pin</source>
        <translation>编辑公告</translation>
    </message>
    <message>
        <source>Agents can find it when they search.</source>
        <translation>智能体搜索时可以找到它。</translation>
    </message>
    <message>
        <source>It becomes yours, and %1 can no longer change it.</source>
        <translation>它将归你所有，%1 无法再更改。</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Such as T-1</source>
        <translation>例如 T-1</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>保留时长</translation>
    </message>
    <message>
        <source>About task</source>
        <translation>相关任务</translation>
    </message>
</context>
<context>
    <name>cadre::PlanPreview</name>
    <message>
        <source>%1 Approving the plan goes on anyway.</source>
        <translation>%1 批准计划即表示仍然继续。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>What the run changes</source>
        <translation>此次运行的更改</translation>
    </message>
</context>
<context>
    <name>cadre::PostView</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the whole message</source>
        <translation>复制整条消息</translation>
    </message>
</context>
<context>
    <name>cadre::PricesTab</name>
    <message>
        <source>“%1” is not a price.</source>
        <translation>“%1”不是有效的价格。</translation>
    </message>
    <message>
        <source>A price needs a model&apos;s name.</source>
        <translation>价格需要对应的模型名称。</translation>
    </message>
    <message>
        <source>US dollars for a million tokens. Where a CLI reports no cost, it is estimated from these. Click a row to change it.</source>
        <translation>每百万 Token 的美元价格。CLI 未报告费用时，将据此估算。点击某行可修改。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Add a price…</source>
        <translation>添加价格…</translation>
    </message>
    <message>
        <source>A model&apos;s price</source>
        <translation>模型价格</translation>
    </message>
    <message>
        <source>US dollars for a million tokens. It applies to work from now on.</source>
        <translation>每百万 Token 的美元价格。适用于此后的工作。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>缓存输入</translation>
    </message>
    <message>
        <source>As for input</source>
        <translation>与输入相同</translation>
    </message>
    <message>
        <source>Remove my price</source>
        <translation>移除我的价格</translation>
    </message>
    <message>
        <source>Type a number, such as %L1.</source>
        <translation>请输入数字，例如 %L1。</translation>
    </message>
</context>
<context>
    <name>cadre::ProjectPage</name>
    <message>
        <source>No runs yet</source>
        <translation>暂无运行</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Edit the project</source>
        <translation>编辑项目</translation>
    </message>
    <message>
        <source>This project is not in the company&apos;s files. Drop its folder on the window to add it.</source>
        <translation>公司的文件中没有此项目。将其文件夹拖放到窗口上即可添加。</translation>
    </message>
    <message>
        <source>No check command: each plan proposes one for you to approve.</source>
        <translation>没有检查命令：每个计划都会提议一个供你批准。</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>检查：%1</translation>
    </message>
    <message>
        <source>This project has no folder on this machine.</source>
        <translation>此项目在本机上没有文件夹。</translation>
    </message>
    <message>
        <source>Say where its repository is.</source>
        <translation>请指明其仓库的位置。</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>The request is empty.</source>
        <translation>请求为空。</translation>
    </message>
    <message>
        <source>Open Engines</source>
        <translation>打开引擎页面</translation>
    </message>
    <message>
        <source>Check this machine</source>
        <translation>检查本机</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Type a request above. Ask answers it, Quick makes a small change, and Team plans, works and reviews. Your repository stays as it is until you land the result.</source>
        <translation>在上方输入请求。“提问”给出回答，“快速”进行小改动，“团队”则会规划、执行和评审。在你合入结果之前，仓库保持不变。</translation>
    </message>
    <message>
        <source>%1, writing only in %2</source>
        <translation>%1，仅在 %2 中写入</translation>
    </message>
    <message>
        <source>Say what you want done.</source>
        <translation>请说明你想做什么。</translation>
    </message>
</context>
<context>
    <name>cadre::PromptBox</name>
    <message>
        <source>Show me the plan</source>
        <translation>给我看计划</translation>
    </message>
    <message>
        <source>Critic</source>
        <translation>点评者</translation>
    </message>
    <message>
        <source>Engine, model, effort, allow, profile and check</source>
        <translation>引擎、模型、推理强度、允许项、配置方案和检查</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>What do you want done? Say what the result should do, and what must stay as it is.</source>
        <translation>你想做什么？请说明结果应实现什么，以及哪些必须保持不变。</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Options (%1)</source>
        <translation>选项（%1）</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>The team plans, works and reviews. One agent works alone. A guest has no role.</source>
        <translation>团队会规划、执行和评审。单个智能体独立工作。访客没有角色。</translation>
    </message>
    <message>
        <source>One session with no check, or as many as it takes to pass the check</source>
        <translation>单个会话且不检查，或反复尝试直到通过检查</translation>
    </message>
    <message>
        <source>Dispatch once</source>
        <translation>派发一次</translation>
    </message>
    <message>
        <source>Improve until it passes</source>
        <translation>改进直到通过</translation>
    </message>
    <message>
        <source>Rounds: </source>
        <translation>轮数： </translation>
    </message>
    <message>
        <source>The most rounds to try</source>
        <translation>最多尝试的轮数</translation>
    </message>
    <message>
        <source>Pass at: </source>
        <translation>合格分： </translation>
    </message>
    <message>
        <source>The reviewer&apos;s score that passes</source>
        <translation>通过所需的评审得分</translation>
    </message>
    <message>
        <source>No work starts until you approve the plan</source>
        <translation>在你批准计划之前不会开始工作</translation>
    </message>
    <message>
        <source>Tries: </source>
        <translation>尝试次数： </translation>
    </message>
    <message>
        <source>The reviewer advises on a failure, or decides where there is no check</source>
        <translation>评审者在失败时给出建议，或在没有检查时作出判定</translation>
    </message>
    <message>
        <source>The team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Who works on it</source>
        <translation>由谁来做</translation>
    </message>
    <message>
        <source>The most tries</source>
        <translation>最多尝试次数</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>One session reads the project and answers. Nothing changes. Alt+A</source>
        <translation>单个会话阅读项目并回答，不做任何更改。Alt+A</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>One developer session and the check, with no plan or review. Alt+Q</source>
        <translation>单个开发者会话加检查，没有计划和评审。Alt+Q</translation>
    </message>
    <message>
        <source>The team plans, works and reviews. Ctrl+Enter</source>
        <translation>团队会规划、执行和评审。Ctrl+Enter</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
</context>
<context>
    <name>cadre::PromptEditor</name>
    <message>
        <source>Say who the agent is, what good work looks like, and what it must never do.</source>
        <translation>说明智能体是谁、怎样才算做得好，以及绝不能做什么。</translation>
    </message>
    <message>
        <source>Preview for</source>
        <translation>预览对象</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Insert variable</source>
        <translation>插入变量</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>用于 %1</translation>
    </message>
    <message>
        <source>For a new agent</source>
        <translation>用于新智能体</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>新智能体</translation>
    </message>
    <message>
        <source>Preview of the prompt</source>
        <translation>提示词预览</translation>
    </message>
    <message>
        <source>Write</source>
        <comment>compose text</comment>
        <translation>编写</translation>
    </message>
</context>
<context>
    <name>cadre::PromptView</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已提供</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>This layer is empty.</source>
        <translation>此层为空。</translation>
    </message>
    <message>
        <source>Nothing went into this layer.</source>
        <translation>没有内容进入此层。</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>没有排除任何内容。</translation>
    </message>
    <message>
        <source>Text of the layer</source>
        <translation>此层的文本</translation>
    </message>
    <message>
        <source>What was given</source>
        <translation>已提供的内容</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>已排除的内容</translation>
    </message>
</context>
<context>
    <name>cadre::RoutingTab</name>
    <message>
        <source>A row needs a type of task and at least one choice.</source>
        <translation>每行需要一个任务类型和至少一个候选项。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用次数</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Average cost</source>
        <translation>平均费用</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>A task goes to the first choice in its row that works on this machine, until history shows a better one: the higher success rate, then the lower cost.</source>
        <translation>任务会交给所在行中第一个在本机可用的候选项，直到历史记录显示有更好的选择：先看成功率更高，再看费用更低。</translation>
    </message>
    <message>
        <source>Add a row…</source>
        <translation>添加行…</translation>
    </message>
    <message>
        <source>No task is routed yet</source>
        <translation>尚未路由任何任务</translation>
    </message>
    <message>
        <source>Each goes to its agent&apos;s own engine and model. Add a row to change that.</source>
        <translation>每个任务都使用其智能体自己的引擎和模型。添加一行即可更改。</translation>
    </message>
    <message>
        <source>the agent&apos;s own</source>
        <translation>智能体自身的设置</translation>
    </message>
    <message>
        <source>%1, then %2 if it fails</source>
        <translation>%1，失败则用 %2</translation>
    </message>
    <message>
        <source>%1  →  %2</source>
        <translation>%1  →  %2</translation>
    </message>
    <message>
        <source>Row: %1  (%2)</source>
        <translation>行：%1（%2）</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Route a type of task</source>
        <translation>路由一类任务</translation>
    </message>
    <message>
        <source>List ENGINE or ENGINE/MODEL, best first, with commas between. The engines here are: %1.</source>
        <translation>列出 ENGINE 或 ENGINE/MODEL，最优的在前，用英文逗号分隔。这里的引擎有：%1。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>候选项</translation>
    </message>
    <message>
        <source>Such as implementation, test or docs</source>
        <translation>例如 implementation、test 或 docs</translation>
    </message>
    <message>
        <source>Remove my row</source>
        <translation>移除我的行</translation>
    </message>
    <message>
        <source>This row overrules yours: %1</source>
        <translation>此行会覆盖你的行：%1</translation>
    </message>
</context>
<context>
    <name>cadre::RowScrollArea</name>
    <message>
        <source>Go to the end</source>
        <translation>转到末尾</translation>
    </message>
</context>
<context>
    <name>cadre::RunDeletion</name>
    <message>
        <source>Deleting %L1 of %L2…</source>
        <translation>正在删除第 %L1 个，共 %L2 个…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Deleted: %L1. Kept: %L2.</source>
        <translation>已删除：%L1。已保留：%L2。</translation>
    </message>
    <message>
        <source>Delete all the same?</source>
        <translation>仍然删除？</translation>
    </message>
    <message>
        <source>Work that has not landed will be lost.</source>
        <translation>尚未合入的工作将丢失。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>cadre::RunHeader</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Agents at work finish their turn, and no others start</source>
        <translation>正在工作的智能体会完成当前回合，其他智能体不会启动</translation>
    </message>
    <message>
        <source>Export as a web page…</source>
        <translation>导出为网页…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>导出为 Markdown…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Your edits to the plan are not saved yet. Put right what the graph points out.</source>
        <translation>你对计划的编辑尚未保存。请修正任务图中指出的问题。</translation>
    </message>
    <message>
        <source>Back to the end</source>
        <translation>回到结尾</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2 分支）</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>已回退</translation>
    </message>
    <message>
        <source>a branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>%1 engine</source>
        <translation>%1 引擎</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>try %1 of %2</source>
        <translation>第 %1 次尝试，共 %2 次</translation>
    </message>
    <message>
        <source>cost: %1</source>
        <translation>费用：%1</translation>
    </message>
    <message>
        <source>Cancel this run?</source>
        <translation>取消此次运行？</translation>
    </message>
    <message>
        <source>Its agents stop now. Their work is kept, and your repository is not touched.</source>
        <translation>智能体会立即停止。它们的工作会保留，你的仓库不受影响。</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>取消运行</translation>
    </message>
    <message>
        <source>Discard this run&apos;s result?</source>
        <translation>放弃此次运行的结果？</translation>
    </message>
    <message>
        <source>It can then no longer land. Its transcripts stay.</source>
        <translation>之后将无法再合入。会话记录会保留。</translation>
    </message>
    <message>
        <source>Land another way…</source>
        <translation>以其他方式合入…</translation>
    </message>
    <message>
        <source>Export, and more</source>
        <translation>导出及更多</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>无需更改</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>%1 workflow</source>
        <translation>%1 工作流</translation>
    </message>
    <message>
        <source>with your uncommitted changes</source>
        <translation>含你未提交的更改</translation>
    </message>
    <message>
        <source>catching up</source>
        <translation>跟进分支中</translation>
    </message>
</context>
<context>
    <name>cadre::RunOptions</name>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>思考强度</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置方案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Read only, write after asking you, or write freely; always in the sandbox and the scope</source>
        <translation>只读、询问你后写入或自由写入；始终限于沙箱和作用域内</translation>
    </message>
    <message>
        <source>As set: %1</source>
        <translation>按设置：%1</translation>
    </message>
    <message>
        <source>The agent&apos;s own</source>
        <translation>沿用智能体的设置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A command that must exit 0</source>
        <translation>退出码必须为 0 的命令</translation>
    </message>
</context>
<context>
    <name>cadre::RunPage</name>
    <message>
        <source>Refused writes and hosts that you can still allow: %1</source>
        <translation>已被拒绝但你仍可允许的写入和主机：%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>cadre::RunPanes</name>
    <message>
        <source>Show the task graph</source>
        <translation>显示任务图</translation>
    </message>
    <message>
        <source>Show the inspector</source>
        <translation>显示检查器</translation>
    </message>
    <message>
        <source>Give the tab the whole page</source>
        <translation>让此标签页占满整页</translation>
    </message>
</context>
<context>
    <name>cadre::RunTable</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
</context>
<context>
    <name>cadre::RunTabs</name>
    <message>
        <source>Send back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Not right? Say what the plan should do differently</source>
        <translation>不合适？请说明计划应如何调整</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>会话记录</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>No agent started on this. The Report says how the run ended.</source>
        <translation>没有智能体着手此项。运行如何结束见“报告”。</translation>
    </message>
    <message>
        <source>No agent has started on this yet. Its words will appear here.</source>
        <translation>还没有智能体着手此项。它的发言会显示在这里。</translation>
    </message>
    <message>
        <source>Messages for its next turn: %1</source>
        <translation>留待其下一回合的消息：%1</translation>
    </message>
    <message>
        <source>This session said nothing.</source>
        <translation>此会话没有任何发言。</translation>
    </message>
    <message>
        <source>Getting the worktree and the sandbox ready…</source>
        <translation>正在准备工作树和沙箱…</translation>
    </message>
    <message>
        <source>Message %1, who gets it at the next turn</source>
        <translation>给 %1 发消息，下一回合送达</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No check ran. The Report says how the run ended.</source>
        <translation>未运行检查。运行如何结束见“报告”。</translation>
    </message>
    <message>
        <source>The check runs once the tasks are done. Its output will appear here.</source>
        <translation>任务完成后会运行检查。其输出会显示在这里。</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>没有输出。</translation>
    </message>
    <message>
        <source>It has printed nothing yet.</source>
        <translation>暂无输出。</translation>
    </message>
    <message>
        <source>This project has no check command. Set one in its Settings.</source>
        <translation>此项目没有检查命令。请在其“设置”中指定。</translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation>协作</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>你：%1</translation>
    </message>
</context>
<context>
    <name>cadre::ScopeEditor</name>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Only what it may write</source>
        <translation>仅限其可写的内容</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>One pattern on each line. * stays in a folder, ** goes through folders, and a leading ! takes paths out.</source>
        <translation>每行一个模式。* 只在单层文件夹内匹配，** 可跨文件夹匹配，以 ! 开头表示排除路径。</translation>
    </message>
    <message>
        <source>What the scope allows</source>
        <translation>作用域允许的内容</translation>
    </message>
    <message>
        <source>Click a path, or type one that need not exist</source>
        <translation>点击路径，或输入一个路径（不必已存在）</translation>
    </message>
    <message>
        <source>The tree follows again once every pattern is valid.</source>
        <translation>所有模式都有效后，目录树会恢复更新。</translation>
    </message>
    <message>
        <source>The rule that decides on it is shown here.</source>
        <translation>对其起决定作用的规则会显示在这里。</translation>
    </message>
</context>
<context>
    <name>cadre::ScopeMatrix</name>
    <message>
        <source>Who may touch what</source>
        <translation>谁能访问什么</translation>
    </message>
    <message>
        <source>Click a cell to see why. Click an agent&apos;s name to edit its scope.</source>
        <translation>点击单元格查看原因。点击智能体名称编辑其作用域。</translation>
    </message>
</context>
<context>
    <name>cadre::ScopeTab</name>
    <message>
        <source>You allowed %1</source>
        <translation>你已允许 %1</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message>
        <source>This agent is not on the team, so the files hold no scope for it.</source>
        <translation>此智能体不在团队中，因此文件中没有它的作用域。</translation>
    </message>
    <message>
        <source>May write</source>
        <translation>可写入</translation>
    </message>
    <message>
        <source>May read</source>
        <translation>可读取</translation>
    </message>
    <message>
        <source>May reach</source>
        <translation>可访问</translation>
    </message>
    <message>
        <source>its model</source>
        <translation>其模型</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No write or host has been refused in this run.</source>
        <translation>此次运行未拒绝任何写入或主机访问。</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，属于 %2</translation>
    </message>
</context>
<context>
    <name>cadre::ScoreBars</name>
    <message>
        <source>The reviewer&apos;s marks. Their weighted mean must reach %1.</source>
        <translation>评审者的评分。加权平均分须达到 %1。</translation>
    </message>
</context>
<context>
    <name>cadre::ScrubTrack</name>
    <message>
        <source>Moment of the run</source>
        <translation>运行中的时刻</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>事件 %1</translation>
    </message>
</context>
<context>
    <name>cadre::Scrubber</name>
    <message>
        <source>Branch from here…</source>
        <translation>从此处创建分支…</translation>
    </message>
    <message>
        <source>Start new runs from the files of this moment</source>
        <translation>从此时刻的文件启动新运行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>上一个标记</translation>
    </message>
    <message>
        <source>One event back</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One event on</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>下一个标记</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Skip idle time</source>
        <translation>跳过空闲时间</translation>
    </message>
    <message>
        <source>Reading the events…</source>
        <translation>正在读取事件…</translation>
    </message>
    <message numerus="yes">
        <source>The end  ·  %Ln events</source>
        <translation>
            <numerusform>结尾  ·  %Ln 个事件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Live  ·  %Ln events</source>
        <translation>
            <numerusform>实时  ·  %Ln 个事件</numerusform>
        </translation>
    </message>
    <message>
        <source>Event %1 of %2  ·  %3</source>
        <translation>事件 %1 / %2  ·  %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>cadre::SecretsTab</name>
    <message>
        <source>An agent names one as a secret_ref, and Cadre adds it to the request: the agent never sees the value. They belong to this company, on this machine.</source>
        <translation>智能体通过 secret_ref 指定机密，由 Cadre 将其加入请求：智能体始终看不到其值。这些机密属于本机上的此公司。</translation>
    </message>
    <message>
        <source>Add a secret…</source>
        <translation>添加机密…</translation>
    </message>
    <message>
        <source>No secrets</source>
        <translation>没有机密</translation>
    </message>
    <message>
        <source>Add a token that agents need for a service, or a webhook&apos;s key.</source>
        <translation>添加智能体访问服务所需的令牌，或 Webhook 的密钥。</translation>
    </message>
    <message>
        <source>In the keyring.</source>
        <translation>在密钥环中。</translation>
    </message>
    <message>
        <source>From the variable %1.</source>
        <translation>来自变量 %1。</translation>
    </message>
    <message>
        <source>Any agent that has fetch</source>
        <translation>任何拥有 fetch 的智能体</translation>
    </message>
    <message>
        <source>No agent can use it.</source>
        <translation>没有智能体可以使用它。</translation>
    </message>
    <message>
        <source>%1 may send it to %2.</source>
        <translation>%1 可将其发送到 %2。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Add a secret</source>
        <translation>添加机密</translation>
    </message>
    <message>
        <source>Edit the secret %1</source>
        <translation>编辑机密 %1</translation>
    </message>
    <message>
        <source>The value goes to the system&apos;s keyring, and into no file. It is sent only to the hosts that you name.</source>
        <translation>值保存在系统密钥环中，不会写入任何文件，且只会发送到你指定的主机。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as github</source>
        <translation>例如 github</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Leave it empty to keep the one it has</source>
        <translation>留空则保留现有值</translation>
    </message>
    <message>
        <source>Or variable</source>
        <translation>或使用变量</translation>
    </message>
    <message>
        <source>Of the environment, in place of the keyring</source>
        <translation>环境变量，用于代替密钥环</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Such as api.github.com. None for a webhook&apos;s key</source>
        <translation>例如 api.github.com。Webhook 的密钥无需填写</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>With {} where the value goes</source>
        <translation>用 {} 标出值的位置</translation>
    </message>
    <message>
        <source>Delete the secret %1?</source>
        <translation>删除机密 %1？</translation>
    </message>
    <message>
        <source>Requests and webhooks that name it will fail.</source>
        <translation>引用它的请求和 Webhook 将会失败。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>cadre::Section</name>
    <message>
        <source>Find an agent</source>
        <translation>查找智能体</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>所有智能体</translation>
    </message>
    <message>
        <source>The team has no agents yet</source>
        <translation>团队还没有智能体</translation>
    </message>
    <message>
        <source>Add one, or drop Claude Code subagent files on the window.</source>
        <translation>添加一个，或将 Claude Code 子智能体文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Find a role</source>
        <translation>查找角色</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>所有角色</translation>
    </message>
    <message>
        <source>Find a project</source>
        <translation>查找项目</translation>
    </message>
    <message>
        <source>All projects</source>
        <translation>所有项目</translation>
    </message>
    <message>
        <source>The company has no projects yet</source>
        <translation>公司还没有项目</translation>
    </message>
    <message>
        <source>Add one, or drop a folder of code on the window.</source>
        <translation>添加一个，或将代码文件夹拖到窗口中。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Try a part of a name, a role or a model.</source>
        <translation>试试输入名称、角色或模型的一部分。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>cadre::SettingsPage</name>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Budgets and limits</source>
        <translation>预算和限制</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>挂载</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置方案</translation>
    </message>
    <message>
        <source>A named set of options, under `profiles` in config.yaml</source>
        <translation>一组命名的选项，位于 config.yaml 的 `profiles` 下</translation>
    </message>
    <message>
        <source>As they apply to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Any project</source>
        <translation>任意项目</translation>
    </message>
    <message>
        <source>No profile chosen</source>
        <translation>未选择配置方案</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
</context>
<context>
    <name>cadre::ShellButton</name>
    <message>
        <source>Open a shell as this agent</source>
        <translation>以此智能体的身份打开 Shell</translation>
    </message>
    <message>
        <source>A terminal behind the same wall as the agent. What you write there is discarded.</source>
        <translation>与智能体受同样隔离的终端。你在其中写入的内容会被丢弃。</translation>
    </message>
    <message>
        <source>Save your changes first: the shell gets the saved scope.</source>
        <translation>请先保存更改：Shell 使用已保存的作用域。</translation>
    </message>
    <message>
        <source>Add a project first: the shell opens in its code.</source>
        <translation>请先添加项目：Shell 会在其代码目录中打开。</translation>
    </message>
</context>
<context>
    <name>cadre::Sidebar</name>
    <message>
        <source>Company</source>
        <translation>公司</translation>
    </message>
    <message>
        <source>Open, make or switch companies</source>
        <translation>打开、新建或切换公司</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Add a project…</source>
        <translation>添加项目…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>PROJECTS</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Everything is paused</source>
        <translation>已全部暂停</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
</context>
<context>
    <name>cadre::SignInDialog</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Open the sign-in page</source>
        <translation>打开登录页面</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>登录 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Finish in your browser. This login is for Cadre&apos;s agents alone: your own is neither read nor changed.</source>
        <translation>请在浏览器中完成。此登录仅供 Cadre 的智能体使用，不会读取或更改你自己的登录。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>If the page shows a code, paste it here</source>
        <translation>如果页面显示验证码，请粘贴到这里</translation>
    </message>
    <message>
        <source>Send the code</source>
        <translation>发送验证码</translation>
    </message>
    <message>
        <source>What the CLI prints</source>
        <translation>CLI 的输出</translation>
    </message>
</context>
<context>
    <name>cadre::SourceView</name>
    <message>
        <source>Cannot be edited here</source>
        <translation>无法在此编辑</translation>
    </message>
    <message>
        <source>Made by your first change</source>
        <translation>首次更改时创建</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>文件内容</translation>
    </message>
</context>
<context>
    <name>cadre::StartBox</name>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>cadre::SteerTools</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>重新分配</translation>
    </message>
    <message>
        <source>Try this task again</source>
        <translation>重试此任务</translation>
    </message>
    <message>
        <source>Go on without this task</source>
        <translation>跳过此任务并继续</translation>
    </message>
    <message>
        <source>Stop this task, which blocks those that depend on it</source>
        <translation>停止此任务，依赖它的任务将被阻塞</translation>
    </message>
    <message>
        <source>Give this task to another agent</source>
        <translation>将此任务交给其他智能体</translation>
    </message>
    <message>
        <source>Message %1 about %2, for the next turn. Esc closes this.</source>
        <translation>就 %2 给 %1 发消息，下一回合送达。按 Esc 关闭。</translation>
    </message>
    <message>
        <source>Message</source>
        <comment>verb</comment>
        <translation>发消息</translation>
    </message>
</context>
<context>
    <name>cadre::SubjectActions</name>
    <message>
        <source>Add an agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>It starts with its role&apos;s prompt, tools and scope.</source>
        <translation>初始时沿用其角色的提示词、工具和作用域。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Add a role</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>A role is a prompt, tools and a scope that agents share.</source>
        <translation>角色是智能体共用的一套提示词、工具和作用域。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>Markdown file (usual)</source>
        <translation>Markdown 文件（常用）</translation>
    </message>
    <message>
        <source>YAML file</source>
        <translation>YAML 文件</translation>
    </message>
    <message>
        <source>Keep it as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Restore the built-in role</source>
        <translation>恢复内置角色</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Files and commands know it by its id. Every mention changes too.</source>
        <translation>文件和命令通过 ID 引用它。所有引用都会一并更改。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%1 is the built-in role again.</source>
        <translation>%1 已恢复为内置角色。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Removed %1. Its repository stays as it is, and its runs stay in History.</source>
        <translation>已移除 %1。其仓库保持不变，其运行仍保留在历史中。</translation>
    </message>
</context>
<context>
    <name>cadre::SubjectForm</name>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>Nobody has this role yet. Choose it in an agent&apos;s form.</source>
        <translation>还没有人担任此角色。可在智能体的表单中选择它。</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>使用者：%1。</translation>
    </message>
    <message>
        <source>Its prompt and its defaults come from the role %1.</source>
        <translation>其提示词和默认值来自角色 %1。</translation>
    </message>
    <message>
        <source>Change the scope</source>
        <translation>更改作用域</translation>
    </message>
</context>
<context>
    <name>cadre::SubjectView</name>
    <message>
        <source>Show the file beside the form</source>
        <translation>在表单旁显示文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 · id: %2</source>
        <translation>%1 · ID：%2</translation>
    </message>
</context>
<context>
    <name>cadre::TaskActions</name>
    <message>
        <source>Who is to do %1?</source>
        <translation>由谁来做 %1？</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>分配给</translation>
    </message>
    <message>
        <source>What holds %1 up?</source>
        <translation>是什么阻塞了 %1？</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Who can lift it</source>
        <translation>谁能解除</translation>
    </message>
    <message>
        <source>Unblock %1</source>
        <translation>解除 %1 的阻塞</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>解除阻塞</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The answer, or what has changed. It may stay empty.</source>
        <translation>答复或情况的变化。可以留空。</translation>
    </message>
    <message>
        <source>Send %1 back</source>
        <translation>退回 %1</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>What is to change. The next run is told.</source>
        <translation>需要修改什么。会告知下一次运行。</translation>
    </message>
    <message>
        <source>Start %1 as a run</source>
        <translation>为 %1 启动运行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>执行方</translation>
    </message>
    <message>
        <source>The workflow %1</source>
        <translation>工作流 %1</translation>
    </message>
    <message>
        <source>%1, alone</source>
        <translation>%1 单独完成</translation>
    </message>
    <message>
        <source>The team: plan, execute and review</source>
        <translation>团队：规划、执行和评审</translation>
    </message>
    <message>
        <source>Show me the plan first</source>
        <translation>先给我看计划</translation>
    </message>
    <message>
        <source>Unblock…</source>
        <translation>解除阻塞…</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Send back…</source>
        <translation>退回…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Start a run…</source>
        <translation>启动运行…</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移至</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Add a blocker…</source>
        <translation>添加阻塞项…</translation>
    </message>
    <message>
        <source>Add a part…</source>
        <translation>添加子任务…</translation>
    </message>
    <message>
        <source>Discuss it</source>
        <translation>讨论</translation>
    </message>
</context>
<context>
    <name>cadre::TaskCards</name>
    <message>
        <source>%1 priority</source>
        <translation>优先级：%1</translation>
    </message>
</context>
<context>
    <name>cadre::TaskDialog</name>
    <message>
        <source>What is to be done, in one line</source>
        <translation>用一行说明要做什么</translation>
    </message>
    <message>
        <source>The agent&apos;s own</source>
        <translation>沿用智能体的设置</translation>
    </message>
    <message>
        <source>All that someone new to the request needs to do it</source>
        <translation>不了解该请求的人完成此任务所需的全部信息</translation>
    </message>
    <message>
        <source>One statement on each line</source>
        <translation>每行一条</translation>
    </message>
    <message>
        <source>One glob on each line, such as src/**</source>
        <translation>每行一个通配模式，例如 src/**</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Agent</source>
        <translation>智能体(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>ID(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>描述(&amp;D)</translation>
    </message>
    <message>
        <source>Acceptance c&amp;riteria</source>
        <translation>验收标准(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Waits for</source>
        <translation>前置任务(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Files that it owns</source>
        <translation>负责的文件(&amp;F)</translation>
    </message>
    <message>
        <source>Files to r&amp;ead first</source>
        <translation>先读的文件(&amp;E)</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖于</translation>
    </message>
    <message>
        <source>Ids of tasks with which it agrees on an interface by message</source>
        <translation>需要通过消息与其商定接口的任务 ID</translation>
    </message>
    <message>
        <source>Teammate&amp;s</source>
        <translation>队友(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Edit the task</source>
        <translation>编辑任务</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>添加任务</translation>
    </message>
</context>
<context>
    <name>cadre::TaskPanel</name>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Its runs, messages and related tasks</source>
        <translation>它的运行、消息和相关任务</translation>
    </message>
    <message>
        <source>A note for its history</source>
        <translation>记入其历史的备注</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
</context>
<context>
    <name>cadre::TasksTab</name>
    <message>
        <source>Assigned to</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>No tasks yet</source>
        <translation>暂无任务</translation>
    </message>
    <message>
        <source>Write down what is to be done, and start it as a run when its time comes. Agents add and move tasks here too.</source>
        <translation>记下要做的事，时机到了就为它启动运行。智能体也会在这里添加和移动任务。</translation>
    </message>
    <message>
        <source>No task matches</source>
        <translation>没有匹配的任务</translation>
    </message>
    <message>
        <source>Try fewer words, or lift the filters.</source>
        <translation>试试减少关键词或清除筛选条件。</translation>
    </message>
    <message>
        <source>Add a task…</source>
        <translation>添加任务…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Find a task by its words, label or id</source>
        <translation>按关键词、标签或 ID 查找任务</translation>
    </message>
    <message>
        <source>Find a task</source>
        <translation>查找任务</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Any project</source>
        <translation>任意项目</translation>
    </message>
    <message>
        <source>Any priority</source>
        <translation>任意优先级</translation>
    </message>
    <message>
        <source>The board has no task %1.</source>
        <translation>看板上没有任务 %1。</translation>
    </message>
</context>
<context>
    <name>cadre::TeamBar</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Save as a template…</source>
        <translation>另存为模板…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cannot be saved yet</source>
        <translation>暂时无法保存</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>已全部保存</translation>
    </message>
</context>
<context>
    <name>cadre::TeamNotices</name>
    <message>
        <source>The other version is kept in %1</source>
        <translation>另一个版本保存在 %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>%1 was changed outside while you were editing it.</source>
        <translation>你编辑 %1 时，它在外部被修改了。</translation>
    </message>
    <message>
        <source>Both versions are safe. Choose one before you save.</source>
        <translation>两个版本都未丢失。保存前请选择一个。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Until then, the team is shown as it last was.</source>
        <translation>在此之前，团队按上次的状态显示。</translation>
    </message>
    <message>
        <source>This is the first of %1 mistakes.</source>
        <translation>这是 %1 处错误中的第一处。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>cadre::TeamPage</name>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message numerus="yes">
        <source>Added %n agents. Save to keep them.</source>
        <translation>
            <numerusform>已添加 %n 个智能体。保存后才会保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved the template %1.</source>
        <translation>已保存模板 %1。</translation>
    </message>
    <message>
        <source>It is offered when you make a new company.</source>
        <translation>新建公司时即可选用。</translation>
    </message>
    <message>
        <source>The team has changes that are not saved yet.</source>
        <translation>团队有尚未保存的更改。</translation>
    </message>
</context>
<context>
    <name>cadre::TeamTabs</name>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问权限</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>公司</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Add agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Add role</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Add project</source>
        <translation>添加项目</translation>
    </message>
    <message>
        <source>Import Claude Code subagents</source>
        <translation>导入 Claude Code 子智能体</translation>
    </message>
    <message>
        <source>Subagents (*.md)</source>
        <translation>子智能体 (*.md)</translation>
    </message>
</context>
<context>
    <name>cadre::TeamworkView</name>
    <message>
        <source>Its agents sent each other no messages.</source>
        <translation>智能体之间没有互发消息。</translation>
    </message>
    <message>
        <source>What its agents write to each other will appear here.</source>
        <translation>智能体互发的消息会显示在这里。</translation>
    </message>
    <message>
        <source>Write to all</source>
        <translation>写给所有人</translation>
    </message>
</context>
<context>
    <name>cadre::TemplateDialog</name>
    <message>
        <source>Save as a template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>New companies can then start with this team, its settings, skills and knowledge. Secrets, memories and projects are left out.</source>
        <translation>之后新建公司时可沿用此团队及其设置、技能和知识。不包含机密、记忆和项目。</translation>
    </message>
    <message>
        <source>Save template</source>
        <translation>保存模板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Changes that you have not saved are left out too.</source>
        <translation>也不包含尚未保存的更改。</translation>
    </message>
</context>
<context>
    <name>cadre::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>%1 · %2
%3 · %4, from %5</source>
        <translation>%1 · %2
%3 · %4，始于 %5</translation>
    </message>
    <message>
        <source>Each session appears here as soon as it starts.</source>
        <translation>每个会话一开始就会显示在这里。</translation>
    </message>
</context>
<context>
    <name>cadre::TranscriptImports</name>
    <message>
        <source>%1 from %2</source>
        <translation>%1 份来自 %2</translation>
    </message>
    <message>
        <source>Your CLIs have transcripts of work in these projects.</source>
        <translation>你的 CLI 中有这些项目的会话记录。</translation>
    </message>
    <message>
        <source>%1. Import them to search and replay them here. Their files are only read.</source>
        <translation>%1。导入后即可在这里搜索和回放。原文件只会被读取。</translation>
    </message>
    <message>
        <source>Import them</source>
        <translation>导入它们</translation>
    </message>
    <message>
        <source>Choose transcripts</source>
        <translation>选择会话记录</translation>
    </message>
    <message>
        <source>Transcripts (*.jsonl *.ndjson *.json);;All files (*)</source>
        <translation>会话记录 (*.jsonl *.ndjson *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Transcripts imported: %1.</source>
        <translation>已导入会话记录：%1。</translation>
    </message>
    <message>
        <source>Imported: %1. Not imported: %2.</source>
        <translation>已导入：%1。未导入：%2。</translation>
    </message>
    <message>
        <source>Importing %L1 of %L2…</source>
        <translation>正在导入第 %L1 份，共 %L2 份…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>cadre::TranscriptView</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>会话记录</translation>
    </message>
    <message>
        <source>Nothing here fits the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在筛选…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Expand all</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Collapse all</source>
        <translation>全部折叠</translation>
    </message>
</context>
<context>
    <name>cadre::TrayIcon</name>
    <message>
        <source>Cadre. Running: %L1. Waiting for you: %L2.</source>
        <translation>Cadre。运行中：%L1。等你处理：%L2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show Cadre</source>
        <translation>显示 Cadre</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>cadre::Trial</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 未能启动：%2</translation>
    </message>
</context>
<context>
    <name>cadre::TrialDialog</name>
    <message>
        <source>Save in the project</source>
        <translation>保存到项目</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Try it: %1</source>
        <translation>试运行：%1</translation>
    </message>
    <message>
        <source>Start command</source>
        <translation>启动命令</translation>
    </message>
    <message>
        <source>The command that starts the project, such as npm run dev</source>
        <translation>启动项目的命令，例如 npm run dev</translation>
    </message>
    <message>
        <source>What it prints appears here.</source>
        <translation>其输出会显示在这里。</translation>
    </message>
    <message>
        <source>Try the result in %1</source>
        <translation>在 %1 中试运行结果</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>This project has no start command.</source>
        <translation>此项目没有启动命令。</translation>
    </message>
    <message>
        <source>Type one above. It runs in the sandbox, and the ports that it opens appear on this machine.</source>
        <translation>请在上方输入。命令在沙箱中运行，它打开的端口会出现在本机上。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Its address appears once it opens a port.</source>
        <translation>打开端口后会显示其地址。</translation>
    </message>
    <message>
        <source>Serving at %1</source>
        <translation>服务地址：%1</translation>
    </message>
    <message>
        <source>Only this machine can reach it, until you close this window.</source>
        <translation>仅本机可以访问，关闭此窗口后失效。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The command has ended.</source>
        <translation>命令已结束。</translation>
    </message>
</context>
<context>
    <name>cadre::TriggerCard</name>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off, since it has changed</source>
        <translation>因有改动已停用</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Off on this machine</source>
        <translation>在本机已停用</translation>
    </message>
    <message>
        <source>A task on the board for %1</source>
        <translation>看板上交给 %1 的任务</translation>
    </message>
    <message>
        <source>The workflow %1</source>
        <translation>工作流 %1</translation>
    </message>
    <message>
        <source>A session of %1</source>
        <translation>%1 的一次会话</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，在 %2 中</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Made a task</source>
        <translation>已创建任务</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>已暂缓</translation>
    </message>
    <message>
        <source>%1 · next: %2</source>
        <translation>%1 · 下次：%2</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证方式</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>启动内容</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>上次</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Test…</source>
        <translation>测试…</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>When</source>
        <comment>what sets it off</comment>
        <translation>触发条件</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>cadre::TriggerForm</name>
    <message>
        <source>There is no time zone “%1”.</source>
        <translation>时区“%1”不存在。</translation>
    </message>
    <message>
        <source>Next, by your clock: %1</source>
        <translation>下次（本地时间）：%1</translation>
    </message>
    <message>
        <source>Add a schedule</source>
        <translation>添加定时计划</translation>
    </message>
    <message>
        <source>Add a webhook</source>
        <translation>添加 Webhook</translation>
    </message>
    <message>
        <source>It goes into the company&apos;s files, and stays off until you enable it on this machine.</source>
        <translation>它会写入公司的文件，在你于本机启用前保持停用。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>Starting it sets a real agent to work, once, even if the trigger is off.</source>
        <translation>启动后会让智能体实际工作一次，即使触发器已停用。</translation>
    </message>
    <message>
        <source>Start it now</source>
        <translation>立即启动</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>Where webhooks are received</source>
        <translation>Webhook 接收地址</translation>
    </message>
    <message>
        <source>127.0.0.1 is this machine alone, which suits a tunnel or a proxy. Any other address opens the port to the network, with no encryption.</source>
        <translation>127.0.0.1 仅限本机，适合配合隧道或代理使用。其他地址会向网络开放端口，且不加密。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Choose one for me</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Minute, hour, day, month and weekday</source>
        <translation>分、时、日、月、星期</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>The company&apos;s, else this machine&apos;s. Or one such as Asia/Tokyo</source>
        <translation>默认用公司的时区，其次是本机的。也可填写如 Asia/Tokyo</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证方式</translation>
    </message>
    <message>
        <source>A signature of the body (HMAC-SHA256), as GitHub sends</source>
        <translation>请求体签名（HMAC-SHA256），与 GitHub 的方式相同</translation>
    </message>
    <message>
        <source>A bearer token</source>
        <translation>Bearer 令牌</translation>
    </message>
    <message>
        <source>None: any program on this machine</source>
        <translation>无：允许本机上的任何程序</translation>
    </message>
    <message>
        <source>Secret&apos;s name</source>
        <translation>机密名称</translation>
    </message>
    <message>
        <source>By default, a new secret is made when you enable it</source>
        <translation>默认在启用时生成新机密</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>What the agent is to do each time</source>
        <translation>智能体每次要做的事</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The only one that the agent may read, else none</source>
        <translation>智能体唯一可读的项目，否则不使用项目</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>None: one session of the agent</source>
        <translation>无：智能体的一次会话</translation>
    </message>
    <message>
        <source>Put it on the board as a task</source>
        <translation>作为任务放到看板上</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>After a change it is off, until you enable it again.</source>
        <translation>更改后它会关闭，直到你再次启用它。</translation>
    </message>
</context>
<context>
    <name>cadre::TriggersPage</name>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Add a schedule…</source>
        <translation>添加定时计划…</translation>
    </message>
    <message>
        <source>Add a webhook…</source>
        <translation>添加 Webhook…</translation>
    </message>
    <message>
        <source>A trigger starts work while you are away, with this window open or closed. Its results wait in the Inbox. A schedule or a webhook is off until you enable it on this machine.</source>
        <translation>触发器会在你离开时启动工作，无论此窗口是否打开。结果会放在收件箱中。定时计划或 Webhook 需在本机启用后才会生效。</translation>
    </message>
    <message>
        <source>Everything is paused, so no trigger goes off.</source>
        <translation>已全部暂停，触发器不会触发。</translation>
    </message>
    <message>
        <source>Resume everything</source>
        <translation>全部继续</translation>
    </message>
    <message>
        <source>No schedules or webhooks yet</source>
        <translation>还没有定时计划或 Webhook</translation>
    </message>
    <message>
        <source>A schedule suits a morning report, and a webhook a new issue or an alert.</source>
        <translation>定时计划适合生成晨报，Webhook 适合处理新议题或告警。</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>It is taken out of %1.</source>
        <translation>将从 %1 中移除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>When agents have woken each other %1 times in a row, the next waits for you in the Inbox.</source>
        <translation>智能体连续相互唤醒 %1 次后，下一次会在收件箱中等你处理。</translation>
    </message>
    <message>
        <source>Start when I log in, so that schedules and webhooks outlast a restart</source>
        <translation>登录时启动，让定时计划和 Webhook 在重启后继续生效</translation>
    </message>
    <message>
        <source>Webhooks are received on %1.</source>
        <translation>Webhook 接收地址为 %1。</translation>
    </message>
    <message>
        <source>Webhooks are received on port %1 of %2.</source>
        <translation>在 %2 的端口 %1 上接收 Webhook。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>%1 · %2 · %3: %4</source>
        <translation>%1 · %2 · %3：%4</translation>
    </message>
    <message>
        <source>Open the task</source>
        <translation>打开任务</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Give the sender this new secret. It is in the keyring, and is not shown again.</source>
        <translation>请将这个新机密交给发送方。它已存入密钥环，不会再次显示。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>%1 has started a run.</source>
        <translation>%1 已启动一次运行。</translation>
    </message>
</context>
<context>
    <name>cadre::UncommittedChoice</name>
    <message>
        <source>Include my uncommitted changes</source>
        <translation>包含我未提交的更改</translation>
    </message>
    <message>
        <source>Agents start from your files as they are now. Their work then lands as uncommitted edits, and what you have staged stays as it is.</source>
        <translation>智能体从你文件的当前状态开始。其工作随后以未提交编辑的形式合入，你已暂存的内容保持不变。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已排除：%1</translation>
    </message>
</context>
<context>
    <name>cadre::UsagePage</name>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Nothing was spent in this period</source>
        <translation>此时段没有消耗</translation>
    </message>
    <message>
        <source>Start a run from a project&apos;s page, or choose a longer period.</source>
        <translation>从项目页面启动一次运行，或选择更长的时段。</translation>
    </message>
    <message>
        <source>What the bars show</source>
        <translation>柱状图显示的内容</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Last %1 days</source>
        <translation>最近 %1 天</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>按项目</translation>
    </message>
    <message>
        <source>By agent</source>
        <translation>按智能体</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>按模型</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按天</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
<context>
    <name>cadre::UsageTiles</name>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>输入 %1，输出 %2</translation>
    </message>
    <message>
        <source>and %1 from cache</source>
        <translation>另有 %1 来自缓存</translation>
    </message>
    <message>
        <source>%1 succeeded</source>
        <translation>%1 次成功</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 次失败</translation>
    </message>
    <message>
        <source>Memories, summaries</source>
        <translation>记忆、摘要</translation>
    </message>
    <message>
        <source>%1 of the cost</source>
        <translation>占费用中的 %1</translation>
    </message>
    <message>
        <source>Background tokens</source>
        <translation>后台 Token</translation>
    </message>
    <message>
        <source>Session success</source>
        <translation>会话成功率</translation>
    </message>
</context>
<context>
    <name>cadre::WaitCard</name>
    <message>
        <source>%1 needs a login</source>
        <translation>%1 需要登录</translation>
    </message>
    <message>
        <source>%1 has no credit left</source>
        <translation>%1 的额度已用完</translation>
    </message>
    <message>
        <source>%1 is at its plan&apos;s limit until %2</source>
        <translation>%1 已达套餐上限，%2 恢复</translation>
    </message>
    <message>
        <source>%1 is at its plan&apos;s limit</source>
        <translation>%1 已达套餐上限</translation>
    </message>
    <message>
        <source>%1 has a plan</source>
        <translation>%1 已制定计划</translation>
    </message>
    <message>
        <source>%1 asks</source>
        <translation>%1 提问</translation>
    </message>
    <message>
        <source>Let them decide</source>
        <translation>让其自行决定</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>%1 gave no verdict</source>
        <translation>%1 未给出结论</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>再问一次</translation>
    </message>
    <message>
        <source>End the run</source>
        <translation>结束运行</translation>
    </message>
    <message>
        <source>A note for the reviewer</source>
        <translation>给评审者的备注</translation>
    </message>
    <message>
        <source>%1 asks for permission</source>
        <translation>%1 请求许可</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Or refuse, and say why</source>
        <translation>或拒绝并说明原因</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>不再尝试</translation>
    </message>
    <message>
        <source>A conflict needs you</source>
        <translation>有冲突需要你处理</translation>
    </message>
    <message>
        <source>Leave the writes out</source>
        <translation>排除这些写入</translation>
    </message>
    <message>
        <source>Skip the task</source>
        <translation>跳过任务</translation>
    </message>
    <message>
        <source>Or say how to resolve it</source>
        <translation>或说明如何解决</translation>
    </message>
    <message>
        <source>%1&apos;s writes were set aside</source>
        <translation>%1 的写入已被搁置</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>%1 wants to change the team</source>
        <translation>%1 想要调整团队</translation>
    </message>
    <message>
        <source>%1 was refused a host</source>
        <translation>%1 访问主机被拒绝</translation>
    </message>
    <message>
        <source>Keep refusing</source>
        <translation>继续拒绝</translation>
    </message>
    <message>
        <source>%1 asks to publish</source>
        <translation>%1 请求发布</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 runs wait. What you choose applies to them all.</source>
        <translation>有 %1 次运行在等待。你的选择将应用于全部。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Open Engines</source>
        <translation>打开引擎页面</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Writes that were set aside</source>
        <translation>已搁置的写入</translation>
    </message>
    <message>
        <source>Pay with my API key</source>
        <translation>用我的 API 密钥付费</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>取消运行</translation>
    </message>
    <message>
        <source>A gate waits for your decision</source>
        <translation>有审批关卡等待你决定</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>%1 did not finish a step</source>
        <translation>%1 未完成某个步骤</translation>
    </message>
    <message>
        <source>Another turn</source>
        <translation>再来一回合</translation>
    </message>
    <message>
        <source>Instructions for another turn</source>
        <translation>下一回合的指令</translation>
    </message>
    <message>
        <source>The base is red</source>
        <translation>基线检查未通过</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Allow</source>
        <comment>verb</comment>
        <translation>允许</translation>
    </message>
    <message>
        <source>Or say what to change</source>
        <translation>或说明要改什么</translation>
    </message>
</context>
<context>
    <name>cadre::WaitList</name>
    <message>
        <source>%1 more will appear as you settle these.</source>
        <translation>处理完这些后，还会显示另外 %1 项。</translation>
    </message>
</context>
<context>
    <name>cadre::WindowMenus</name>
    <message>
        <source>Menus</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Search all runs</source>
        <translation>搜索所有运行</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>New request</source>
        <translation>新请求</translation>
    </message>
    <message>
        <source>Add a project…</source>
        <translation>添加项目…</translation>
    </message>
    <message>
        <source>Clone a project…</source>
        <translation>克隆项目…</translation>
    </message>
    <message>
        <source>New company…</source>
        <translation>新建公司…</translation>
    </message>
    <message>
        <source>Open company…</source>
        <translation>打开公司…</translation>
    </message>
    <message>
        <source>Recent companies</source>
        <translation>最近的公司</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>命令面板…</translation>
    </message>
    <message>
        <source>Show the sidebar</source>
        <translation>显示侧边栏</translation>
    </message>
    <message>
        <source>Switch between the sidebar and the page</source>
        <translation>在侧边栏与页面之间切换</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Stay in the tray when closed</source>
        <translation>关闭后留在托盘</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
</context>
<context>
    <name>cadre::WorkflowsPage</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>No workflows yet</source>
        <translation>暂无工作流</translation>
    </message>
    <message>
        <source>A workflow takes a request through agents&apos; steps, reviews and your approval, in an order that you set. Choose New workflow to write one.</source>
        <translation>工作流让请求按你设定的顺序，经过智能体的各个步骤、评审和你的批准。选择“新建工作流”即可编写。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>What should this workflow take on?</source>
        <translation>要让此工作流处理什么？</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>New workflow</source>
        <translation>新建工作流</translation>
    </message>
    <message>
        <source>%1 more are marked in the file.</source>
        <translation>文件中还标出了 %1 处。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>None: the company&apos;s files alone</source>
        <translation>无：仅公司的文件</translation>
    </message>
    <message>
        <source>It cannot start until that is put right.</source>
        <translation>修正后才能启动。</translation>
    </message>
    <message>
        <source>Save your changes first.</source>
        <translation>请先保存更改。</translation>
    </message>
    <message>
        <source>It changes code, so add a project first.</source>
        <translation>它会修改代码，请先添加项目。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The newest of %1 runs that go on.</source>
        <translation>这是 %1 个进行中的运行里最新的一个。</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Add a workflow</source>
        <translation>添加工作流</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>The file goes when you save. Runs keep their own copy.</source>
        <translation>保存时将删除该文件。各次运行会保留自己的副本。</translation>
    </message>
    <message>
        <source>Delete a workflow</source>
        <translation>删除工作流</translation>
    </message>
</context>
</TS>
