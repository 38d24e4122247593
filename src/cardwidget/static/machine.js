/* Generated from js/ by `npm run build`. Do not edit. */
function h(tag,attributes={},...children){const element=document.createElement(tag);setAttributes(element,attributes);element.append(...children);return element}
function setAttributes(element,attributes){for(const[name,value]of Object.entries(attributes)){const text=value===true?"":String(value);if(value==null||value===
false)element.removeAttribute(name);else if(element.getAttribute(name)!==text)element.setAttribute(name,text)}}function setText(element,text){if(element.textContent!==
text)element.textContent=text}function releaseFocus(element){if(element.matches(":focus-within")){element.closest(".cw")?.focus({preventScroll:true})}}function show(element,visible){
if(!visible)releaseFocus(element);element.hidden=!visible}function setAvailable(button2,available){setAttributes(button2,{"aria-disabled":available?null:"true"})}function clamp(value,low,high){return Math.max(low,Math.
min(high,value))}function changeDetector(){let last;return value=>{const before=last;last=JSON.stringify(value)??"";return last!==before}}var SLOW_SEARCH_MS=200;function notices(view,...more){const parts=[progress(view),connection(view),pythonError(view),...more];return h("div",{class:"cw-notices","aria-live":"polite"},
...parts)}function progress(view){const{session}=view;const label=h("span");const count=h("span",{"aria-hidden":"true",class:"cw-number"});const parts=[h("span",
{class:"cw-spinner"}),label,count,view.command("cancel")];const notice=h("div",{class:"cw-notice cw-busy",hidden:true},...parts);let timer;view.watch(({busy})=>{
setAttributes(view.root,{"data-busy":busy!==null});setText(label,session.text(busy?.label));setText(count,busy?.count?session.word("searched",{count:busy.count}):
"");if(busy){timer??=setTimeout(()=>show(notice,true),SLOW_SEARCH_MS)}else{clearTimeout(timer);timer=void 0;show(notice,false)}});return notice}function connection(view){
const notice=h("div",{class:"cw-notice cw-warning"});view.watch(()=>{const state=view.session.connection;show(notice,state!=="ready");setText(notice,state==="re\
ady"?"":view.session.word(state))});return notice}function pythonError(view){const cause=h("code");const traceback=h("pre");const notice=h("div",{class:"cw-noti\
ce cw-warning"},view.label("python_error"),cause,view.button("dismiss",()=>view.session.send({kind:"dismiss_error"})),h("details",{},h("summary",{},view.label("\
details")),traceback));view.watch(({error})=>{show(notice,error!==null);setText(cause,error?.trim().split("\n").at(-1)??"");setText(traceback,error??"")});return notice}var KEY="cardwidget-preferences";var CHOICES={language:[null,"en","cs"],theme:[null,"light","dark"],difficulty:[null,"easy","medium","hard"],turn_back_after:[null,
1,2,3,5],card_size:[null,48,64,80,100,130]};function choicesOf(name){return CHOICES[name]??[false,true]}function restorePreferences(session,defaults){const stored=remembered();
for(const[name,usual]of Object.entries(defaults)){const differs=choicesOf(name).includes(stored[name])&&stored[name]!==usual;if(differs&&session.model.get(name)===
usual)setTrait(session,name,stored[name])}}function prefer(session,name,value){setTrait(session,name,value);try{localStorage.setItem(KEY,JSON.stringify({...remembered(),
[name]:value}))}catch{}}function setTrait({model},name,value){model.set(name,value);try{model.save_changes()}catch{}}function remembered(){try{return{...JSON.parse(
localStorage.getItem(KEY)??"{}")}}catch{return{}}}var DOUBLE_TAP_MS=400;var PATIENCE_MS=600;var ASK_AGAIN_MS=250;var ONCE_A_DOUBLE_CLICK=["new_game","daily","restart","start","take_back"];var Session=class{constructor(model,signal){
this.model=model;this.signal=signal;this.listen("change:_snapshot",()=>this.receive());this.listen("comm_live_update",()=>this.lose());signal.addEventListener("\
abort",()=>clearTimeout(this.lateTimer))}model;signal;client=Math.random().toString(36).slice(2);connection="ready";envelope=()=>({});unanswered=[];serial=0;last={
text:"",time:0};lateTimer;watchers=new Set;get snapshot(){return this.model.get("_snapshot")}get pending(){return this.unanswered.map(sent=>sent.intent)}get language(){
return this.model.get("language")??browserLanguage()}send(intent,buffers=[]){const[before,now]=[this.last,{text:JSON.stringify(intent),time:performance.now()}];
this.last=now;const repeats=now.text===before.text&&now.time-before.time<DOUBLE_TAP_MS;if(repeats&&ONCE_A_DOUBLE_CLICK.includes(intent.kind))return Promise.resolve();
return new Promise(answered=>{if(this.tell(intent,buffers)){this.unanswered.push({intent,serial:this.serial,answered});this.lateTimer??=setTimeout(()=>this.setConnection(
"waiting"),PATIENCE_MS)}this.changed()})}tell(intent,buffers=[]){const header={client:this.client,serial:++this.serial,base:this.snapshot.revision};try{this.model.
send({...this.envelope(),...intent,...header},void 0,buffers);return true}catch{this.lose();return false}}askWhileOwed(){let timer;let asked=0;const ask=()=>{if(this.
tell({kind:"poll"}))asked=this.serial};const plan=()=>{clearTimeout(timer);const awaited=(this.snapshot.answered[this.client]??asked)<asked;if(this.snapshot.owed&&
!awaited)timer=setTimeout(ask,ASK_AGAIN_MS)};this.listen("change:_snapshot",plan);this.signal.addEventListener("abort",()=>clearTimeout(timer))}watch(watcher,signal=this.
signal){this.watchers.add(watcher);signal.addEventListener("abort",()=>this.watchers.delete(watcher));watcher()}changed(){for(const watcher of this.watchers)watcher()}listen(event,listener){
this.model.on(event,listener);this.signal.addEventListener("abort",()=>this.model.off(event,listener))}word(key,values={}){let entry=this.entry(key);if(typeof entry===
"object"&&!Array.isArray(entry)){const plural=new Intl.PluralRules(this.language).select(Number(values.count));entry=entry[plural]??entry.other??key}return String(
entry).replace(/\{(\w+)\}/g,(_,name)=>(values[name]??"").toLocaleString(this.language))}list(key){const entry=this.entry(key);return Array.isArray(entry)?entry:
[]}text(translated){return translated?.[this.language]??""}entry(key){return this.model.get("_words")[this.language][key]??key}receive(){const last=this.snapshot.
answered[this.client]??0;const answered=this.unanswered.filter(sent=>sent.serial<=last);this.unanswered=this.unanswered.filter(sent=>sent.serial>last);for(const sent of answered)
sent.answered();if(this.unanswered.length===0)this.setConnection("ready");else this.changed()}lose(){this.unanswered=[];this.setConnection("dead")}setConnection(connection2){
clearTimeout(this.lateTimer);this.lateTimer=void 0;this.connection=connection2;this.changed()}};function browserLanguage(){const known=navigator.languages.map(tag=>tag.
slice(0,2)).find(code=>code==="en"||code==="cs");return known??"en"}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function download(name,text){const href=URL.createObjectURL(new Blob([text]));h("a",{href,download:name}).click();setTimeout(()=>URL.revokeObjectURL(href),1e4)}var PATHS={plus:"M12 5v14M5 12h14",calendar:"M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",undo:"M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",redo:"m15 5 5 5-5 5M20 10H10a5 5\
 0 0 0 0 10h3",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",menu:"M4 7h16M4 12h16M4 17h16",question:"M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6\
-2 3.1M12 19v.1",chart:"M5 20v-8M12 20V5M19 20v-5",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",first:"M6 5v14M18 5l-8 7 8 7",last:"M18 5v14M6 5l8 7-8 7",previous:"\
m15 5-7 7 7 7",next:"m9 5 7 7-7 7"};function icon(name){const svg=document.createElementNS("http://www.w3.org/2000/svg","svg");const path=document.createElementNS(
"http://www.w3.org/2000/svg","path");svg.setAttribute("viewBox","0 0 24 24");svg.setAttribute("class","cw-icon");svg.setAttribute("aria-hidden","true");path.setAttribute(
"d",PATHS[name]);svg.append(path);return svg}var TEXT_FIELDS="textarea, input:not([type=checkbox], [type=range])";var CONTROLS="button, input, select, textarea, summary, a[href], [tabindex]";function guardKeys(root,keyboard,signal){
let textOnEntry;root.addEventListener("focusin",event=>{textOnEntry=targetOf(event).value});const listener=event=>{const widgets=event.composedPath().filter(isWidget);
if(widgets[0]!==root||belongsToHost(event))return;event.stopImmediatePropagation();const outermost=widgets.at(-1);if(event.key==="Tab"){if(wrapsAround(event,targetOf(
event).closest("dialog")??outermost))keyboard.onWrap()}else if(event.ctrlKey&&event.key.toLowerCase()==="m"){event.preventDefault();outermost.nextElementSibling.
focus({preventScroll:true})}else if(historyChord(event)&&targetOf(event).matches(TEXT_FIELDS)){const typed=targetOf(event).value!==textOnEntry;if(historyChord(event)===
"undo"&&!typed)event.preventDefault()}else if(keyboard.handle(event)||!needsDefault(event)){event.preventDefault()}};const keepUndo=event=>{const ours=event.inputType.
startsWith("history")&&event.composedPath().includes(root);if(ours)event.stopImmediatePropagation()};window.addEventListener("beforeinput",keepUndo,{capture:true,
signal});window.addEventListener("keydown",listener,{capture:true,signal})}function wrapsAround(event,scope){const usable=control=>control.tabIndex>=0&&control.
checkVisibility()&&!control.closest("[inert]");const stops=[...scope.querySelectorAll(CONTROLS)].filter(usable);const from=targetOf(event);const side=event.shiftKey?
Node.DOCUMENT_POSITION_PRECEDING:Node.DOCUMENT_POSITION_FOLLOWING;const ahead=stops.filter(stop=>from.compareDocumentPosition(stop)&side);event.preventDefault();
(ahead.length>0?ahead:stops).at(event.shiftKey?-1:0)?.focus();return ahead.length===0}function historyChord(event){if(!(event.ctrlKey||event.metaKey)||event.altKey)
return null;const key=event.key.toLowerCase();if(key==="z")return event.shiftKey?"redo":"undo";return key==="y"?"redo":null}function isTyping(event){if(targetOf(
event).matches("[type=range]"))return/^(Arrow|Page|Home|End)/.test(event.key);return targetOf(event).matches("textarea, select, input:not([type=checkbox])")}function targetOf(event){
return event.composedPath()[0]}function isWidget(node){return node instanceof Element&&node.classList.contains("cw")}function belongsToHost(event){if(event.key===
"Enter"&&event.shiftKey)return true;const editsText=isTyping(event)&&(event.altKey||/^([acvx]|Arrow.*)$/.test(event.key));const ours=historyChord(event)||editsText||
event.ctrlKey&&/^m$/i.test(event.key);return(event.ctrlKey||event.metaKey)&&!ours}function needsDefault(event){if(historyChord(event))return false;if(isTyping(event)||
/^F\d+$/.test(event.key))return true;if(targetOf(event).matches(".cw-scrolls"))return/^(Arrow|Page|Home|End)/.test(event.key);const presses=event.key==="Enter"||
event.key===" ";return presses&&targetOf(event).matches("button, input, summary")}var BROWSER_BARS_PX=110;var MARGIN_PX=8;var LEAST_GLIMPSE_PX=90;var THRESHOLDS=Array.from({length:101},(_,step)=>step/100);function isFramed(){return window.self!==
window.top&&document.fullscreenElement===null}function screenHeight(){return isFramed()?screen.availHeight-BROWSER_BARS_PX:window.innerHeight}function measureScreen(root,signal){
const measure=()=>root.style.setProperty("--screen",`${screenHeight()}px`);if(!isFramed())return;measure();window.addEventListener("resize",measure,{signal})}var Sight=class{constructor(root,signal){
this.root=root;const note=entries=>{const{boundingClientRect:whole,intersectionRect:seen}=entries.at(-1);[this.top,this.bottom]=seen.height?[seen.top-whole.top,
seen.bottom-whole.top]:[0,0];this.onChange()};this.observer=new IntersectionObserver(note,{threshold:THRESHOLDS});signal.addEventListener("abort",()=>this.observer.
disconnect());window.addEventListener("scroll",()=>this.look(),{capture:true,passive:true,signal});window.addEventListener("resize",()=>this.look(),{signal});this.
look()}root;top=0;bottom=Number.POSITIVE_INFINITY;onChange=()=>{};observer;look(){this.observer.disconnect();this.observer.observe(this.root)}get room(){const{top,
bottom}=this.root.getBoundingClientRect();if(!isFramed()||this.bottom===0)return{top:0,bottom:window.innerHeight};return{top:top+this.top,bottom:Math.min(bottom,
top+this.bottom,window.innerHeight)}}float(panel,left,top){const{room}=this;const{style}=panel;const screenWidth=document.documentElement.clientWidth;style.maxWidth=
`${Math.min(this.root.offsetWidth,screenWidth)-2*MARGIN_PX}px`;style.maxHeight=`${room.bottom-room.top-2*MARGIN_PX}px`;const{offsetWidth:width,offsetHeight:height}=panel;
style.left=`${clamp(left(width),MARGIN_PX,screenWidth-width-MARGIN_PX)}px`;style.top=`${clamp(top,room.top+MARGIN_PX,room.bottom-height-MARGIN_PX)}px`}};function keepInSight(root,sight){
const lift=()=>{const origin=root.getBoundingClientRect().top;const own=element=>element.closest(".cw")===root;const strips=[...root.querySelectorAll(".cw-foot,\
 .cw-notices")].filter(own);const ceiling=sight.top+LEAST_GLIMPSE_PX;let floor=sight.bottom;for(const strip of strips.reverse()){const lifted=-Number.parseFloat(
strip.style.translate.split(" ")[1]??"0");const{bottom,height}=strip.getBoundingClientRect();const excess=Math.ceil(bottom+lifted-origin-floor-.5);const lifts=excess>
0&&floor-height>=ceiling&&speaks(strip);strip.style.translate=lifts?`0 ${-excess}px`:"";strip.toggleAttribute("data-lifted",lifts);if(lifts)floor-=height}};sight.
onChange=lift}function speaks(strip){return[...strip.children].some(part=>part.checkVisibility()&&part.textContent!=="")}var DARK_HOST='body[data-jp-theme-light="false"], body.dark, body.vscode-dark, html[theme="dark"]';function hostTheme(){return document.querySelector(DARK_HOST)?
"dark":"light"}function onHostTheme(changed,signal){const observer=new MutationObserver(changed);const attributeFilter=["data-jp-theme-light","class","theme"];observer.
observe(document.body,{attributeFilter});observer.observe(document.documentElement,{attributeFilter});signal.addEventListener("abort",()=>observer.disconnect())}var ANNOUNCEMENTS_KEPT=4;var WAY_OUT_MS=4e3;var View=class{constructor(session,name,signal){this.session=session;this.signal=signal;const attributes={class:`cw \
cw-${name}`,tabindex:-1,role:"group"};this.root=h("div",attributes,this.body,this.voice);const dress=()=>setAttributes(this.root,{lang:session.language,"aria-la\
bel":session.word("name"),"data-theme":session.model.get("theme")??hostTheme(),"data-connection":session.connection,"data-pending":session.pending.length});this.
watch(dress);onHostTheme(dress,signal);const handle=event=>this.soleHandler?.(event)??this.keyHandlers.some(handler=>handler(event));guardKeys(this.root,{handle,
onWrap:()=>this.showWayOut()},signal);measureScreen(this.root,signal);this.sight=new Sight(this.root,signal);keepInSight(this.root,this.sight);this.watch(()=>this.
sight.look())}session;signal;root;body=h("div",{class:"cw-body"});exit=h("div",{class:"cw-exit",tabindex:-1});sight;voice=h("div",{class:"cw-voice","aria-live":"\
polite"});keyHandlers=[];soleHandler=null;showWayOut(){if(this.body.inert)return;const tip=h("p",{class:"cw-way-out","aria-hidden":"true"},this.session.word("wa\
y_out"));tip.style.top=`${this.sight.top}px`;this.root.querySelector(":scope > .cw-way-out")?.remove();this.root.append(tip);this.announce(this.session.word("wa\
y_out"));setTimeout(()=>tip.remove(),WAY_OUT_MS)}watch(update){this.session.watch(()=>update(this.session.snapshot),this.signal)}onKey(handler){this.keyHandlers.
unshift(handler)}takeKeys(handler){this.soleHandler=handler}announce(text){this.voice.append(h("p",{},text));if(this.voice.children.length>ANNOUNCEMENTS_KEPT)this.
voice.firstElementChild?.remove()}label(key,attributes={}){const element=h("span",attributes);this.watch(()=>setText(element,this.session.word(key)));return element}name(element,key){
this.watch(()=>setAttributes(element,{"aria-label":this.session.word(key)}));return element}button(key,press,look={}){const picture=look.icon?[icon(look.icon)]:
[];return button(look.class??"cw-button",press,...picture,this.label(key))}command(key,look={}){return this.button(key,()=>this.session.send({kind:key}),look)}};
function button(style,press,...content){const element=h("button",{type:"button",class:style},...content);element.addEventListener("click",press);return element}function defineWidget(definition){const preferences={language:null,theme:null,...definition.preferences};return()=>{let session;let shared;let greeted=false;return{
initialize({model,signal}){session=new Session(model,signal);session.listen("msg:custom",file=>{if(file.client===session.client)download(file.name,file.text)});
for(const trait of[...Object.keys(preferences),...definition.switches??[]]){session.listen(`change:${trait}`,()=>session.changed())}shared=definition.share(session)},
async render({el,signal,host}){if(!greeted){greeted=true;session.askWhileOwed();restorePreferences(session,preferences);const hello={kind:"hello",language:browserLanguage(),
today:today()};session.tell({...hello,...await definition.greeting?.(shared)})}if(signal.aborted)return;const view=new View(session,definition.name,signal);definition.
draw(view,shared,host);el.append(view.root,view.exit)}}}}function field(view,key,control){return h("label",{class:"cw-item cw-field"},view.label(key),control)}function toggle(view,trait){const box=h("input",{type:"che\
ckbox"});box.addEventListener("change",()=>prefer(view.session,trait,box.checked));view.watch(()=>{box.checked=view.session.model.get(trait)});return field(view,
trait,box)}function diagram(view){const{session}=view;const frame=h("div",{class:"cw-frame cw-scrolls",tabindex:0,role:"group"});const stateDiffers=changeDetector();let drawn="";
view.watch(({state,lit,numbers})=>{const svg=session.text(session.model.get("_diagram"));if(svg!==drawn){const picture=new DOMParser().parseFromString(svg,"imag\
e/svg+xml").documentElement;frame.replaceChildren(picture);for(const axis of["width","height"]){view.root.style.setProperty(`--diagram-${axis}`,picture.getAttribute(
axis))}}drawn=svg;const names=[state,String(numbers?.state)];for(const box of frame.querySelectorAll("[data-state]")){box.classList.toggle("current",names.includes(
box.dataset.state??""))}for(const arrow of frame.querySelectorAll("[data-row]")){const{row,source}=arrow.dataset;const tried=lit?.rows.includes(Number(row))&&(!source||
Number(source)===lit.source);arrow.classList.toggle("fired",Boolean(tried&&lit?.accepted));arrow.classList.toggle("refused",Boolean(tried&&!lit?.accepted))}if(stateDiffers(
[names,svg.length]))revealCurrentState(frame)});const resizes=new ResizeObserver(()=>revealCurrentState(frame));resizes.observe(frame);view.signal.addEventListener(
"abort",()=>resizes.disconnect());return view.name(frame,"diagram")}function revealCurrentState(frame){const state=frame.querySelector(".current")?.getBoundingClientRect();
if(!state)return;const{left,right,top,bottom}=frame.getBoundingClientRect();if(state.left<left||state.right>right){frame.scrollLeft+=(state.left+state.right-left-
right)/2}if(state.top<top||state.bottom>bottom){frame.scrollTop+=(state.top+state.bottom-top-bottom)/2}}function readout(view){const{session}=view;const state=h(
"b",{"data-caption":true});const sum=h("code");const last=h("p",{class:"cw-last",role:"status"});view.watch(({caption,numbers,data,lit,message})=>{setText(state,
session.text(caption));setText(sum,numbers?arithmetic(view,numbers):`${session.word("data")}: ${data}`);show(sum,numbers!==null||data!==null);const outcome=lit?
`${session.text(lit.event)}: ${session.text(lit.outcome)}`:"";setText(last,message?session.text(message.text):outcome);sum.title=sum.textContent??"";last.title=
last.textContent??"";last.classList.toggle("cw-refused",message!==null||lit?.accepted===false)});const heading=h("p",{class:"cw-now"},h("span",{},view.label("st\
ate"),": ",state),sum);return h("div",{},heading,last)}function arithmetic({session},{state,player,phase}){if(phase===null)return session.word("no_game");return`\
state = 4 * player + phase = 4 * ${player} + ${phase} = ${state}`}function pexesoOptions(view){const tags=view.name(h("ol",{class:"cw-tags"}),"tags");view.watch(
({numbers})=>{const shown=numbers?.tags??[];const cell=tag=>h("li",{"data-sign":Math.sign(tag)},tag>0?`+${tag}`:`${tag}`.replace("-","−"));tags.replaceChildren(
...shown.map(cell));tags.style.setProperty("--columns",String(numbers?.columns));show(tags,shown.length>0)});const switches=["unrolled","show_tags"].map(trait=>toggle(
view,trait));return h("div",{},h("div",{class:"cw-options"},...switches),tags)}function gameTable(view,host){const live=h("div");host.getWidget(view.session.model.get("_game")).then(game=>game.render({el:live,signal:view.signal}));view.watch(
({past})=>setAttributes(live,{inert:past!==null}));return h("div",{class:"cw-stack"},live,pastTable(view))}function eventButtons(view){const{session}=view;const buttons=session.
snapshot.events.map(({label,field:field2},event)=>{const input=h("input",{type:"text",placeholder:field2,maxlength:200});const fire=()=>session.send({kind:"fire",
event,text:input.value});const press=button("cw-button cw-primary",fire,label);if(!field2)return press;setAttributes(input,{"aria-label":`${label}: ${field2}`,size:Math.
max(field2.length,4)});view.watch(()=>setAttributes(input,{title:session.word("argument")}));view.onKey(key=>{const submits=key.key==="Enter"&&targetOf(key)===input;
if(submits)fire();return submits});return h("span",{class:"cw-argument"},press,input)});const restart=session.snapshot.replay?[]:[view.command("restart")];const row=h(
"div",{class:"cw-options",role:"group"},...buttons,...restart);return view.name(row,"events")}function backToNow(view){const visit=()=>view.session.send({kind:"\
visit",number:null});const back=view.button("back_to_now",visit,{class:"cw-button cw-primary"});view.watch(({visited})=>show(back,visited!==null));return back}function pastTable(view){
const{session}=view;const caption=h("strong");const picture=h("img");const element=h("div",{class:"cw-panel cw-past"});element.append(h("div",{class:"cw-row"},caption,
backToNow(view)),picture);view.watch(({visited,past})=>{const text=session.word("past",{number:visited??0});show(element,visited!==null);show(picture,past!==null);
setText(caption,text);setAttributes(picture,{alt:text,src:asImage(past)})});return element}function replaySteps(view){const{session}=view;const reason=h("p");const steps=(session.
snapshot.replay?.events??[]).map(event=>h("code",{},event));const next=view.command("next_event",{icon:"next",class:"cw-button cw-primary"});view.watch(({replay})=>{
const{shown=0,done=0}=replay??{};setText(reason,session.text(replay?.reason));for(const[index,step]of steps.entries())setAttributes(step,{"data-done":index<shown});
setAvailable(next,done<steps.length)});const row=h("div",{class:"cw-options"},next,...steps,view.command("restart"));return h("div",{class:"cw-panel cw-replay"},
reason,row)}function yourVersion(view){const{session}=view;const[heading,data,how]=[h("strong"),h("code"),h("p",{class:"cw-how"})];const picture=h("img");view.watch(
({replay})=>{const yours=replay?.yours;const state=yours?.state??null;const text=state===null?session.word("yours_stateless"):session.word("yours",{state});setText(
heading,text);setText(how,yours?session.text(yours.how??void 0):session.word("yours_stopped"));setText(data,yours?.data??"");show(data,Boolean(yours?.data));if(yours)
setAttributes(picture,{alt:text,src:asImage(yours.picture)});setAttributes(picture,{"data-stale":!yours});show(picture,picture.hasAttribute("src"))});const now=h(
"p",{class:"cw-now"},heading,data);return h("div",{class:"cw-panel cw-yours"},now,how,picture)}function asImage(svg){return svg?`data:image/svg+xml,${encodeURIComponent(
svg)}`:null}function eventLog(view,{leadsBack}){const{session}=view;const list=view.name(h("ol",{class:"cw-log"}),"log");const empty=view.label("empty_log",{class:"cw-soft"});
const lines=new Map;const visitDiffers=changeDetector();function line({number,event,outcome,accepted}){const visit=()=>session.send({kind:"visit",number});const parts=[
h("span",{class:"cw-number cw-soft"},String(number)),h("b",{},session.text(event)),h("span",{class:accepted?null:"cw-refused"},session.text(outcome))];return h(
"li",{"data-entry":number},button("cw-item",visit,...parts))}view.watch(({log,visited})=>{const wanted=new Map(log.map(entry=>[JSON.stringify([entry,session.language]),
entry]));for(const[key,element]of lines){if(wanted.has(key))continue;releaseFocus(element);element.remove();lines.delete(key)}for(const[key,entry]of wanted){if(!lines.
has(key))lines.set(key,list.insertBefore(line(entry),list.firstChild));const current=entry.number===visited?"true":null;setAttributes(lines.get(key)?.firstElementChild,
{"aria-current":current})}show(empty,log.length===0);show(list,log.length>0);if(visitDiffers(visited)&&visited===null)list.scrollTop=0});const heading=h("div",{
class:"cw-row"},h("strong",{},view.label("log")));if(leadsBack)heading.append(backToNow(view));return h("div",{class:"cw-panel cw-history"},heading,empty,list)}var machine_default=defineWidget({name:"machine",switches:["unrolled","show_tags","_diagram"],share:()=>null,draw(view,_shared,host){const{numbers,replay}=view.
session.snapshot;const hasGame=Boolean(view.session.model.get("_game"));const chart=h("div",{class:"cw-panel cw-drawing"},readout(view),diagram(view));const driver=h(
"div",{class:"cw-driver"});const smallTable=replay!==null&&numbers!==null;if(replay?.compared)(hasGame&&!smallTable?chart:driver).prepend(yourVersion(view));if(replay?.
compared&&hasGame)driver.append(view.label("real_one"));if(hasGame)driver.append(gameTable(view,host));else chart.prepend(eventButtons(view));if(numbers)chart.append(
pexesoOptions(view));const records=[eventLog(view,{leadsBack:!hasGame}),exports(view)];const halves=h("div",{class:"cw-halves","data-game":hasGame});halves.toggleAttribute(
"data-small-table",smallTable);if(hasGame){const side=smallTable?chart:h("div",{class:"cw-drawing-side"},chart);(smallTable?driver:side).append(h("div",{class:"\
cw-records"},...records));halves.append(driver,side)}else{driver.append(...records);halves.append(chart,driver)}view.body.append(...replay?[replaySteps(view)]:[],
halves,notices(view))}});function exports(view){const buttons=Object.entries({svg:"svg",mermaid:"mermaid",dot:"dot",table:"table_file"}).map(([form,label2])=>view.
button(label2,()=>view.session.send({kind:"export",form})));const label=view.label("export",{class:"cw-soft"});return h("div",{class:"cw-options cw-exports"},label,
...buttons)}export{machine_default as default};
