/* Generated from js/ by `npm run build`. Do not edit. */
function pileNamed(table,name){return table.piles.find(pile=>pile.name===name)}function sizeOf(pile){return pile.hidden+pile.cards.length}function isVoid(pile){return pile.overlapped&&sizeOf(pile)===0}function isLaidOpen(pile){return pile.
fan!==null&&pile.spread===null}function cardsOf(table,{pile,count}){return count?pileNamed(table,pile)?.cards.slice(-count)??[]:[]}function targetsOf(table,{pile,
count}){const drags=table.drags.filter(drag=>drag.source===pile&&drag.count===count);return drags.map(drag=>drag.target)}function topOf(table,pile){const counts=table.
drags.filter(drag=>drag.source===pile.name).map(drag=>drag.count);const fewest=isLaidOpen(pile)||counts.length===0?1:Math.min(...counts);return{pile:pile.name,count:Math.
min(fewest,pile.cards.length)}}function shortName(card){const sign="♣♦♥♠"["CDHS".indexOf(card.charAt(1))];return`${card.charAt(0).replace("T","10")}${sign}\
︎`}function foreseen(table,pending){const first=pending.find(({kind})=>["gesture","undo","redo"].includes(kind));if(!first)return table;const{source="",count=0,
target=""}=first;const run={pile:source,count};if(source===target||!targetsOf(table,run).includes(target))return{...table,drags:[]};const piles=table.piles.map(
pile=>{if(pile.name===source)return{...pile,cards:pile.cards.slice(0,-count)};return pile.name===target?{...pile,cards:[...pile.cards,...cardsOf(table,run)]}:pile});
return{...table,piles,drags:[]}}var isFoundation=pile=>pile.startsWith("foundation");var foundationOf=(card="")=>`foundation-${card[1]}`;function klondikeCustoms({session}){return{nameOf:pile=>pile.
startsWith("column")?session.word("column",{number:pile.slice(-1)}):session.word(pile.replace("-","_")),meant:(card,place)=>isFoundation(place)?foundationOf(card):
place,home:(table,run)=>isFoundation(run.pile)?void 0:foundationOf(cardsOf(table,run)[0]),stock:()=>"stock",takesNothing:pile=>pile==="waste",explainsTap:pile=>pile===
"stock"}}function h(tag,attributes={},...children){const element=document.createElement(tag);setAttributes(element,attributes);element.append(...children);return element}
function setAttributes(element,attributes){for(const[name,value]of Object.entries(attributes)){const text=value===true?"":String(value);if(value==null||value===
false)element.removeAttribute(name);else if(element.getAttribute(name)!==text)element.setAttribute(name,text)}}function setText(element,text){if(element.textContent!==
text)element.textContent=text}function releaseFocus(element){if(element.matches(":focus-within")){element.closest(".cw")?.focus({preventScroll:true})}}function show(element,visible){
if(!visible)releaseFocus(element);element.hidden=!visible}function replaceChildren(parent,...children){for(const child of parent.children)releaseFocus(child);parent.
replaceChildren(...children)}function setAvailable(button2,available){setAttributes(button2,{"aria-disabled":available?null:"true"})}function clamp(value,low,high){
return Math.max(low,Math.min(high,value))}function changeDetector(){let last;return value=>{const before=last;last=JSON.stringify(value)??"";return last!==before}}var TEXT_FIELDS="textarea, input:not([type=checkbox], [type=range])";var CONTROLS="button, input, select, textarea, summary, a[href], [tabindex]";function guardKeys(root,keyboard,signal){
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
event.key===" ";return presses&&targetOf(event).matches("button, input, summary")}var KEY="cardwidget-preferences";var CHOICES={language:[null,"en","cs"],theme:[null,"light","dark"],difficulty:[null,"easy","medium","hard"],turn_back_after:[null,
1,2,3,5],card_size:[null,48,64,80,100,130]};function choicesOf(name){return CHOICES[name]??[false,true]}function restorePreferences(session,defaults){const stored=remembered();
for(const[name,usual]of Object.entries(defaults)){const differs=choicesOf(name).includes(stored[name])&&stored[name]!==usual;if(differs&&session.model.get(name)===
usual)setTrait(session,name,stored[name])}}function prefer(session,name,value){setTrait(session,name,value);try{localStorage.setItem(KEY,JSON.stringify({...remembered(),
[name]:value}))}catch{}}function setTrait({model},name,value){model.set(name,value);try{model.save_changes()}catch{}}function remembered(){try{return{...JSON.parse(
localStorage.getItem(KEY)??"{}")}}catch{return{}}}var TOOL="cw-tool";var ITEM={class:"cw-item"};function menu(view,key,...groups){const sections=groups.map(group=>h("div",{class:"cw-menu-group"},...group));const columns=h(
"div",{class:"cw-menu-columns"},...sections);const panel=h("div",{class:"cw-menu",popover:"manual"},columns);const opener=view.button(key,()=>setOpen(!isOpen()),
{icon:"menu",class:TOOL});const holder=h("div",{class:"cw-menu-holder"},opener,panel);const isOpen=()=>panel.matches(":popover-open");function setOpen(open){if(!open&&
panel.matches(":focus-within"))opener.focus({preventScroll:true});setAttributes(opener,{"aria-expanded":String(open)});if(open!==isOpen())panel.togglePopover(open);
if(open)place()}function place(){const[widget,below]=[view.root,holder].map(one=>one.getBoundingClientRect());const onTheLeft=below.x-widget.x<widget.right-below.
right;const left=width=>onTheLeft?widget.x+8:widget.right-width-8;view.sight.float(panel,left,below.bottom+4)}function moveFocus(from,by){const controls=holder.
querySelectorAll("button, input, select");const stops=[...controls].filter(control=>control.checkVisibility());stops.at((stops.indexOf(from)+by)%stops.length)?.
focus()}setOpen(false);panel.addEventListener("click",e=>targetOf(e).closest("button")&&setOpen(false),true);for(const type of["pointerdown","focusin"]){const foldIfOutside=event=>event.
composedPath().includes(holder)||setOpen(false);window.addEventListener(type,foldIfOutside,{capture:true,signal:view.signal})}for(const type of["scroll","resize"]){
window.addEventListener(type,()=>isOpen()&&place(),{capture:true,signal:view.signal})}view.onKey(event=>{if(!isOpen())return false;const by=event.altKey?void 0:
{ArrowDown:1,ArrowUp:-1}[event.key];if(by)moveFocus(targetOf(event),by);if(event.key==="Escape")setOpen(false);return by!==void 0||event.key==="Escape"});return holder}
function field(view,key,control){return h("label",{class:"cw-item cw-field"},view.label(key),control)}function toggle(view,trait){const box=h("input",{type:"che\
ckbox"});box.addEventListener("change",()=>prefer(view.session,trait,box.checked));view.watch(()=>{box.checked=view.session.model.get(trait)});return field(view,
trait,box)}function appearance(view){const toggleFullScreen=()=>document.fullscreenElement?document.exitFullscreen():view.root.requestFullscreen();const fullScreen=view.
button("full_screen",toggleFullScreen,ITEM);show(fullScreen,document.fullscreenEnabled);const name=value=>view.session.word(String(value??"automatic"));return[chooser(
view,"language",name),chooser(view,"theme",name),fullScreen]}function dropDown(view,key,{list,current,choose}){const select=view.name(h("select"),key);const listDiffers=changeDetector();
let values=[];select.addEventListener("change",()=>choose(values[select.selectedIndex]));view.watch(snapshot=>{const choices=list(snapshot);values=choices.map(([
value])=>value);if(listDiffers(choices))select.replaceChildren(...choices.map(([,text])=>new Option(text)));if(view.session.pending.length===0)select.selectedIndex=
values.indexOf(current(snapshot))});return field(view,key,select)}function chooser(view,trait,name){const current=()=>view.session.model.get(trait);return dropDown(
view,trait,{list:()=>[...new Set([...choicesOf(trait),current()])].map(one=>[one,name(one)]),current,choose:value=>prefer(view.session,trait,value)})}var SLOW_SEARCH_MS=200;var MessageLine=class{element=h("p",{class:"cw-message",role:"status"});constructor(view,standing=()=>""){const{session}=view;const differs=changeDetector();
view.watch(({message:said,revision})=>{const message=(said?.to??session.client)===session.client?said:null;const news=session.text(message?.text);const text=news.
includes(standing())?news:`${news} ${standing()}`.trim();if(differs([text,message?.serial,message?0:revision]))this.say(text,message?.tone)})}say(text,tone="pla\
in"){setAttributes(this.element,{"data-tone":tone});if(tone==="plain")setText(this.element,text);else this.element.replaceChildren(h("span",{},text))}};function notices(view,...more){
const parts=[progress(view),connection(view),pythonError(view),...more];return h("div",{class:"cw-notices","aria-live":"polite"},...parts)}function progress(view){
const{session}=view;const label=h("span");const count=h("span",{"aria-hidden":"true",class:"cw-number"});const parts=[h("span",{class:"cw-spinner"}),label,count,
view.command("cancel")];const notice=h("div",{class:"cw-notice cw-busy",hidden:true},...parts);let timer;view.watch(({busy})=>{setAttributes(view.root,{"data-bu\
sy":busy!==null});setText(label,session.text(busy?.label));setText(count,busy?.count?session.word("searched",{count:busy.count}):"");if(busy){timer??=setTimeout(
()=>show(notice,true),SLOW_SEARCH_MS)}else{clearTimeout(timer);timer=void 0;show(notice,false)}});return notice}function connection(view){const notice=h("div",{
class:"cw-notice cw-warning"});view.watch(()=>{const state=view.session.connection;show(notice,state!=="ready");setText(notice,state==="ready"?"":view.session.word(
state))});return notice}function pythonError(view){const cause=h("code");const traceback=h("pre");const notice=h("div",{class:"cw-notice cw-warning"},view.label(
"python_error"),cause,view.button("dismiss",()=>view.session.send({kind:"dismiss_error"})),h("details",{},h("summary",{},view.label("details")),traceback));view.
watch(({error})=>{show(notice,error!==null);setText(cause,error?.trim().split("\n").at(-1)??"");setText(traceback,error??"")});return notice}var EASE="cubic-bezier(0.25, 0.8, 0.3, 1)";var DOUBLE_TAP_MS=400;function animate(element,keyframes,options){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return null;return element.animate(keyframes,{easing:EASE,
fill:"backwards",...options})}function stopAnimations(element){for(const animation of element.getAnimations())animation.cancel()}var PATIENCE_MS=600;var ASK_AGAIN_MS=250;var ONCE_A_DOUBLE_CLICK=["new_game","daily","restart","start","take_back"];var Session=class{constructor(model,signal){
this.model=model;this.signal=signal;this.listen("change:_snapshot",()=>this.receive());this.listen("comm_live_update",()=>this.lose());signal.addEventListener("\
abort",()=>clearTimeout(this.lateTimer))}model;signal;client=Math.random().toString(36).slice(2);connection="ready";envelope=()=>({});unanswered=[];serial=0;last={
text:"",time:0};lateTimer;watchers=new Set;get snapshot(){return this.model.get("_snapshot")}get pending(){return this.unanswered.map(sent=>sent.intent)}get language(){
return this.model.get("language")??browserLanguage()}send(intent,buffers=[]){const[before,now]=[this.last,{text:JSON.stringify(intent),time:performance.now()}];
this.last=now;const repeats=now.text===before.text&&now.time-before.time<DOUBLE_TAP_MS;if(repeats&&ONCE_A_DOUBLE_CLICK.includes(intent.kind))return Promise.resolve();
return new Promise(answered=>{if(this.tell(intent,buffers)){this.unanswered.push({intent,serial:this.serial,answered});this.lateTimer??=setTimeout(()=>this.setConnection(
"waiting"),PATIENCE_MS)}this.changed()})}tell(intent,buffers=[]){const header={client:this.client,serial:++this.serial,base:this.snapshot.revision};try{this.model.
send({...this.envelope(),...intent,...header},void 0,buffers);return true}catch{this.lose();return false}}askWhileOwed(){let timer;let asked=0;const ask=()=>{if(this.
tell({kind:"poll"}))asked=this.serial};const plan2=()=>{clearTimeout(timer);const awaited=(this.snapshot.answered[this.client]??asked)<asked;if(this.snapshot.owed&&
!awaited)timer=setTimeout(ask,ASK_AGAIN_MS)};this.listen("change:_snapshot",plan2);this.signal.addEventListener("abort",()=>clearTimeout(timer))}watch(watcher,signal=this.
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
"d",PATHS[name]);svg.append(path);return svg}var BROWSER_BARS_PX=110;var MARGIN_PX=8;var LEAST_GLIMPSE_PX=90;var THRESHOLDS=Array.from({length:101},(_,step)=>step/100);function isFramed(){return window.self!==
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
draw(view,shared,host);el.append(view.root,view.exit)}}}}var USUAL={nameOf:pile=>pile,meant:(_,place)=>place,home:evidentTarget,stock:faceDownPile,takesNothing:()=>false,explainsTap:()=>true};function evidentTarget(table,run){
const targets=targetsOf(table,run).flatMap(name=>pileNamed(table,name)??[]);const best=targets.filter(pile=>rank(pile)===Math.min(...targets.map(rank)));const alike=best.
length===1||best.every(pile=>sizeOf(pile)===0);return alike?best[0]?.name:void 0}function rank(pile){if(pile.fan)return sizeOf(pile)?1:2;return sizeOf(pile)||pile.
sign?0:3}function faceDownPile({piles,taps}){const closed=piles.filter(pile=>pile.cards.length===0&&!isVoid(pile));const tapped=closed.filter(pile=>taps.includes(
pile.name));const choices=tapped.length?tapped:closed.filter(pile=>pile.hidden>1);return choices.toSorted((one,other)=>other.hidden-one.hidden)[0]?.name}var GLIDE_MS=220;var DEAL_MS=400;var CASCADE_GAP_MS=55;function restingPlace(card){const pile=card.parentElement.getBoundingClientRect();const{offsetLeft,offsetTop,
offsetWidth,offsetHeight}=card;return new DOMRect(pile.x+offsetLeft,pile.y+offsetTop,offsetWidth,offsetHeight)}var Flights=class{departures=new Map;constructor(cards){
for(const card of cards){const{element}=card;const places={painted:element.getBoundingClientRect(),resting:restingPlace(element)};this.departures.set(card,places)}}deal(cards,stock){
for(const[turn,{element,face:face2,to}]of arrivals(cards).entries()){glide(element,stock,to,turn,DEAL_MS/cards.length,face2!==null)}}fly(cards,origins2,order){for(const{
card,element,face:face2,to}of arrivals(cards)){const origin=origins2.get(card);const from=this.departures.get(origin);const turn=Math.max(0,order.indexOf(face2??
""));if(!origin||!from){animate(element,[{opacity:0,scale:.8},{}],{duration:GLIDE_MS})}else if(origin.pile!==card.pile){glide(element,from.painted,to,turn,CASCADE_GAP_MS,
!origin.face&&face2!==null)}else if(origin.face!==face2){animate(element,[{scale:"0 1.04"},{scale:"1 1"}],{duration:GLIDE_MS})}else if(from.resting.x!==to.x||from.
resting.y!==to.y){slide(element,from.painted,to)}}}};function arrivals(cards){return cards.map(card=>({...card,card,to:restingPlace(card.element)}))}function settle(card){
const from=card.getBoundingClientRect();card.style.translate="";if(!card.parentElement)return;glide(card,from,restingPlace(card),0,0,false)}function offset(from,to){
const x=from.x+from.width/2-(to.x+to.width/2);const y=from.y+from.height/2-(to.y+to.height/2);return`${x}px ${y}px`}function slide(card,from,to){stopAnimations(
card);animate(card,[{translate:offset(from,to)},{translate:"0 0"}],{duration:GLIDE_MS})}function glide(card,from,to,turn,gap,turnsOver){stopAnimations(card);const[
waiting,flying]=[200-turn,300+turn];const keyframes=[{translate:offset(from,to),scale:turnsOver?"0 1":"1 1",zIndex:waiting},{zIndex:flying,offset:.01},{translate:"\
0 0",scale:"1 1",zIndex:flying}];animate(card,keyframes,{duration:GLIDE_MS,delay:turn*gap})}function slotsOf(piles){return piles.flatMap(({name,hidden,cards})=>[...Array(hidden).fill(null),...cards].map((face2,index)=>({pile:name,index,face:face2})))}var inPlace=(old,now)=>old.
pile===now.pile&&old.index===now.index;var sameFace=(old,now)=>now.face!==null&&old.face===now.face;var LIKENESSES=[(old,now)=>inPlace(old,now)&&old.face===now.
face,(old,now)=>sameFace(old,now)&&old.pile!==now.pile,sameFace,(old,now)=>inPlace(old,now)&&(old.face===null||now.face===null),old=>old.face===null,(_,now)=>now.
face===null];function origins(before,after){const found=new Map;const left=[...before];for(const alike of LIKENESSES){for(const now of after.filter(slot=>!found.
has(slot))){const index=left.findLastIndex(old=>alike(old,now));if(index>=0)found.set(now,left.splice(index,1)[0])}}return found}var CARD_HEIGHT=1.4;var ROW_GAP=.24;var NARROWEST_GAP=.075;var OPEN_ROOM={down:2.5,right:1.76};var READABLE={down:.38,right:.44};var AXES={right:{along:0,pitch:1+
NARROWEST_GAP},down:{along:1,pitch:CARD_HEIGHT+ROW_GAP}};function stepsOf(pile){const first=Math.max(0,sizeOf(pile)-(pile.spread??Infinity));return Array.from({
length:sizeOf(pile)},(_,index)=>({down:Math.max(0,Math.min(index,pile.hidden)-first),up:Math.max(0,index-Math.max(first,pile.hidden))}))}function leanOf(pile){if(pile.
fan!=="right")return pile.fan?.11:0;return Math.min(READABLE.right,1.5/Math.max(1,pile.hidden))}function plan(piles,earlier=new Map){const reaches=new Map(piles.
map(pile=>[pile.name,Math.max(reachOf(pile),earlier.get(pile.name)??0)]));const[across,down]=[spaceOut(piles,"right",reaches),spaceOut(piles,"down",reaches)];const places=new Map;
const columns=Math.max(0,...piles.map(pile=>pile.at[0]))+1;let[extra,height]=[0,CARD_HEIGHT];let floor=null;for(const pile of piles){const[left,top]=[across.start(
pile),down.start(pile)];const room=pile.fan&&{right:across,down}[pile.fan].room(pile);places.set(pile.name,{shift:left-pile.at[0]*AXES.right.pitch,top,room});const open=room===
null?pile.fan:null;const wide=Math.max(reaches.get(pile.name)??0,pile.spread?0:OPEN_ROOM.right);extra=Math.max(extra,left+(open==="right"?wide:0)-(columns-1)*AXES.
right.pitch);height=Math.max(height,top+CARD_HEIGHT+(open==="down"?OPEN_ROOM.down:0));if(open==="down")floor=Math.max(floor??0,top)}return{places,columns,extra,
height,floor,reaches}}function reachOf(pile){const{down=0,up=0}=stepsOf(pile).at(-1)??{};return pile.fan?down*leanOf(pile)+up*READABLE[pile.fan]:0}function spaceOut(piles,direction,reaches){
const{along,pitch}=AXES[direction];const aside=along?0:1;const inTheWay=(fan,other)=>fan.fan===direction&&other.at[along]-fan.at[along]>.99&&Math.abs(other.at[aside]-
fan.at[aside])<.9;const pushes=new Map;const start=pile=>pile.at[along]*pitch+(pushes.get(pile.at[along])??0);let push=0;for(const pile of piles.toSorted((one,other)=>one.
at[along]-other.at[along])){for(const fan of piles.filter(one=>inTheWay(one,pile))){const end=start(fan)+(reaches.get(fan.name)??0)+pitch;push=Math.max(push,end-
pile.at[along]*pitch)}pushes.set(pile.at[along],push)}const room=fan=>{const starts=piles.filter(other=>inTheWay(fan,other)).map(start);return starts.length?Math.
min(...starts)-start(fan)-pitch:null};return{start,room}}var Board=class{constructor(view,customs){this.view=view;this.customs=customs;this.element=view.name(h("div",{class:"cw-board",role:"application"}),"table")}view;customs;element;cards=[];piles=new Map;shown=[];plan=plan(
[]);layoutDiffers=changeDetector();pile(name){return this.piles.get(name??"")}elementsOf(run){const cards=run?.count?this.cards.filter(card=>card.pile===run.pile):
[];return cards.slice(-(run?.count??0)).map(card=>card.element)}runFrom(element){const card=this.cards.find(one=>one.element===element);const pile=this.shown.find(
({name})=>name===card?.pile);return card&&pile?{pile:pile.name,count:sizeOf(pile)-card.index}:null}draw(table,{deal,order=[]}={}){if(this.layoutDiffers(table.piles)||
deal){const flights=this.cards.length&&this.element.offsetWidth&&new Flights(this.cards);const sources=this.layOut(table.piles,deal);if(flights&&deal)this.deal(
flights,this.customs.stock(table));else if(flights)flights.fly(this.cards,sources,order)}for(const pile of table.piles){setAttributes(this.pile(pile.name),{"ari\
a-label":this.describe(pile)})}for(const{element,face:face2}of this.cards){if(face2)setAttributes(element,{"aria-label":this.view.session.word(face2)})}}mark(state,run,piles=[]){
const marked=new Set([...this.elementsOf(run),...piles.map(name=>this.pile(name))]);for(const element of[...this.cards.map(card=>card.element),...this.piles.values()]){
setAttributes(element,{[`data-${state}`]:marked.has(element)})}}label(labels){for(const{element,face:face2,pile,index}of this.cards){setAttributes(element,{"dat\
a-label":labels[face2??`${pile}/${index}`]})}for(const pile of this.piles.values()){const labelled=pile.querySelectorAll("[data-label]");for(const[nth,card]of labelled.
entries())setLengths(card,{nth})}}measure(){const floor=this.element.getBoundingClientRect().bottom;return this.shown.map(pile=>{const element=this.pile(pile.name);
const box=element.getBoundingClientRect();const open=pile.fan==="down"&&this.plan.places.get(pile.name)?.room===null;const zone=open?new DOMRect(box.x,box.y,box.
width,floor-box.y):box;return{pile,box,zone,cards:[...element.children].map(restingPlace)}})}deal(flights,stock){const{x,y,width}=this.element.getBoundingClientRect();
const from=this.pile(stock)?.getBoundingClientRect()??new DOMRect(x,y,width,0);const dealt=this.cards.filter(card=>card.pile!==stock);flights.deal(dealt,from)}describe({
name,hidden,cards,fan,spread}){const{session}=this.view;const readable=fan?spread??cards.length:1;const parts=cards.slice(-readable).map(card=>session.word(card));
if(hidden)parts.unshift(session.word("face_down",{count:hidden}));return`${this.customs.nameOf(name)}: ${parts.join(", ")||session.word("empty")}`}layOut(piles,afresh=false){
const slots=slotsOf(piles);const sources=origins(this.cards,slots);this.cards=slots.map(slot=>{const old=sources.get(slot);const element=old?.face===slot.face?old.
element:slot.face?face(slot.face):back();return Object.assign(slot,{element})});this.shown=piles;this.plan=plan(piles,afresh?void 0:this.plan.reaches);this.piles=
new Map(piles.map(pile=>[pile.name,this.drawPile(pile)]));const{columns,extra,height,floor}=this.plan;setLengths(this.element,{columns,extra,height,floor});arrange(
this.element,[...this.piles.values()]);return sources}drawPile(pile){const{name,at,fan,sign,hidden,overlapped}=pile;const element=this.pile(name)??h("button",{type:"\
button",class:"cw-pile"});const cards=this.cards.filter(card=>card.pile===name).map(card=>card.element);const steps=stepsOf(pile);for(const[index,card]of cards.
entries())setLengths(card,steps[index]??{});const{down:downs=0,up:ups=0}=steps.at(-1)??{};const place=this.plan.places.get(name);setLengths(element,{x:at[0],...place,
downs,ups,lean:leanOf(pile)});setAttributes(element,{"data-pile":name,"data-count":sizeOf(pile),"data-fan":fan,"data-sign":sign||null,"data-overlapped":overlapped,
"data-hemmed":place.room!==null,"data-counted":!fan&&(hidden>1||sign!==""),tabindex:isVoid(pile)?-1:null});arrange(element,cards);return element}};function arrange(parent,children){
for(const child of[...parent.children]){if(children.includes(child))continue;releaseFocus(child);child.remove()}for(const[index,child]of children.entries()){if(parent.
children[index]===child)continue;releaseFocus(child);parent.insertBefore(child,parent.children[index]??null)}}function setLengths(element,lengths){for(const[name,
value]of Object.entries(lengths)){element.style.setProperty(`--${name}`,value===null?null:String(+value.toFixed(4)))}}function back(){return h("span",{class:"cw\
-card cw-back"})}function face(card){const rank2=card.charAt(0).replace("T","10");const style="JQK".includes(rank2)?"cw-card cw-court":"cw-card";return h("span",
{class:style,role:"img","data-card":card,"data-suit":card[1]},h("span",{class:"cw-rank","data-rank":rank2}),h("span",{class:"cw-pip"}),h("span",{class:"cw-centr\
e"}))}var Hand=class{constructor(view,board,customs){this.view=view;this.board=board;this.customs=customs}view;board;customs;run=null;table;onRelease=()=>{};get targets(){
return this.run?targetsOf(this.table,this.run):[]}get canWiden(){const{table,run}=this;const pile=pileNamed(table,run?.pile);const others=table.drags.some(drag=>drag.
source===run?.pile&&drag.count!==run.count);return pile!==void 0&&(isLaidOpen(pile)||others)}fits(place){return this.targets.includes(this.meant(place))}follow(table,draw){
const before=this.board.elementsOf(this.run);this.table=table;draw();const after=this.board.elementsOf(this.run);const same=before.length===after.length&&before.
every((card,n)=>card===after[n]);this.hold(same&&!table.over?this.run:null)}touch(run){const{table,run:held}=this;const tappable=table.taps.includes(run.pile);const instead=run.
pile===held?.pile||this.customs.takesNothing(run.pile);const changesMind=instead&&run.count>0&&!(run.pile===held?.pile&&run.count===held.count);if(held&&!changesMind&&
(!tappable||this.fits(run.pile)||run.pile===held.pile)){return this.putOn(run.pile)?"put":null}if(tappable||run.count===0||!table.dragging||table.over){if(tappable||
this.customs.explainsTap(run.pile))this.tap(run.pile);return tappable?"tapped":null}this.pickUp(run);return null}pickUp(run){if(!run?.count||this.table.over)return;
const cards=cardsOf(this.table,run);if(cards.length<run.count)return;this.hold(run);const{session}=this.view;const values={card:cards.map(card=>session.word(card)).
join(", "),places:this.targets.map(pile=>this.customs.nameOf(pile)).join(", ")};this.view.announce(session.word(values.places?"holding":"holding_stuck",values))}widen(by){
if(this.run)this.pickUp({...this.run,count:this.run.count+by})}letGo(){if(this.run)this.view.announce(this.view.session.word("let_go"));this.hold(null)}putOn(place){
const{run}=this;if(run&&place!==run.pile)return this.drag(run,this.meant(place));this.letGo();return false}sendHome(run){const home=run.count?this.customs.home(
this.table,run):void 0;if(home!==void 0)this.drag(run,home);return home!==void 0}playAtOnce(run){const putsDown=run&&this.run&&[this.run.pile,...this.targets].includes(
run.pile);const place=run&&!putsDown&&!this.table.over&&this.customs.atOneTap?.(run);if(place)this.drag(run,place);return Boolean(place)}tap(pile){this.hold(null);
this.view.session.send({kind:"gesture",tap:pile})}drag(run,target){const legal=targetsOf(this.table,run).includes(target);const[card]=cardsOf(this.table,run);this.
hold(null);this.view.session.send({kind:"gesture",source:run.pile,count:run.count,target,card});return legal}meant(place){const[card=""]=this.run?cardsOf(this.table,
this.run):[];return this.customs.meant(card,place)}hold(run){if(this.run&&!run)this.onRelease();this.run=run;this.board.mark("held",run);this.board.mark("target",
null,this.targets)}};function runAt(table,piles,point){const found=piles.findLast(({pile:pile2,box})=>!isVoid(pile2)&&holds(box,point));if(!found)return null;const{pile,cards}=found;
if(!isLaidOpen(pile))return topOf(table,pile);const index=cards.findLastIndex(card=>holds(card,point));return{pile:pile.name,count:index<pile.hidden?0:sizeOf(pile)-
index}}function dropTarget(piles,box,pointer,takesCard){const present=piles.filter(({pile})=>!isVoid(pile)||takesCard(pile.name));const aimedAt=present.findLast(
({zone})=>holds(zone,pointer));let best={name:null,score:0};for(const one of present){const covered=overlap(one.zone,box)/(box.width*box.height);const score=(covered+
Number(one===aimedAt))*(takesCard(one.pile.name)?4:1);if(score>best.score)best={name:one.pile.name,score}}return best.name}function beside(piles,from,by){const order=inReadingOrder(
[...new Set([...piles,from])]);return order.at((order.indexOf(from)+by)%order.length)??from}function beyond(piles,from,by){const ahead=({at})=>(at[1]-from.at[1])*
by;const distance=pile=>2*ahead(pile)+Math.abs(pile.at[0]-from.at[0]);const candidates=inReadingOrder(piles).filter(pile=>ahead(pile)>0);return candidates.sort(
(one,other)=>distance(one)-distance(other))[0]??from}function mainRow(piles){const order=inReadingOrder(piles);const rows=order.map(({at})=>order.filter(pile=>pile.
at[1]===at[1]));return rows.reduce((longest,row)=>row.length>=longest.length?row:longest,[])}function inReadingOrder(piles){return piles.toSorted((one,other)=>one.
at[1]-other.at[1]||one.at[0]-other.at[0])}function holds(box,{x,y}){return x>=box.x&&x<=box.x+box.width&&y>=box.y&&y<=box.y+box.height}function overlap(one,other){
const across=Math.min(one.x+one.width,other.x+other.width)-Math.max(one.x,other.x);const down=Math.min(one.y+one.height,other.y+other.height)-Math.max(one.y,other.
y);return Math.max(0,across)*Math.max(0,down)}function playByKeyboard(view,board,hand,customs){const pileOf=event=>pileNamed(hand.table,targetOf(event).closest("[data-pile]")?.dataset.pile);const stops=()=>hand.
table.piles.filter(pile=>!isVoid(pile)||hand.fits(pile.name));const focus=name=>board.pile(name)?.focus({focusVisible:true});function walk(from,next,by){if(from)
focus(next(stops(),from,by).name);else focus(hand.run?.pile??inReadingOrder(stops())[0]?.name)}function vertically(from,by){if(hand.canWiden)hand.widen(by>0?-1:
1);else walk(from,beyond,by)}function draw(){const stock=customs.stock(hand.table);if(stock!==void 0)hand.tap(stock)}function sendHome(from){const run=hand.run??
(from&&topOf(hand.table,from));if(run&&!hand.sendHome(run))hand.pickUp(run)}function toNumbered(digit){const pile=mainRow(hand.table.piles)[(digit||10)-1];if(!pile||
!stops().includes(pile))return;focus(pile.name);hand.putOn(pile.name)}function hasBothUses({name}){const{taps,drags}=hand.table;return!hand.run&&taps.includes(name)&&
drags.some(drag=>drag.source===name)}board.element.addEventListener("click",event=>{const pile=pileOf(event);if(!pile||event.detail!==0||!stops().includes(pile))
return;hand.touch(pile.name===hand.run?.pile?hand.run:topOf(hand.table,pile))});view.onKey(event=>{if(isTyping(event)||view.body.inert||event.ctrlKey||event.metaKey)
return false;const pile=pileOf(event);const digit=/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];const action={arrowleft:()=>walk(pile,beside,-1),arrowright:()=>walk(
pile,beside,1),arrowup:()=>vertically(pile,-1),arrowdown:()=>vertically(pile,1),escape:()=>hand.letGo(),d:draw,f:()=>sendHome(pile)," ":pile&&hasBothUses(pile)?
()=>hand.pickUp(topOf(hand.table,pile)):void 0}[event.key.toLowerCase()];if(action)action();else if(digit)toNumbered(Number(digit));return Boolean(action??digit)})}var DRAG_THRESHOLD_PX=6;var PointerInput=class{constructor(element,board,hand){this.element=element;this.board=board;this.hand=hand;element.addEventListener("po\
interdown",event=>this.down(event));element.addEventListener("pointermove",event=>this.move(event));element.addEventListener("pointerup",event=>this.up(event));
element.addEventListener("pointercancel",()=>this.cancel());element.addEventListener("contextmenu",event=>{if(!this.press)return;event.preventDefault();event.stopPropagation()});
hand.onRelease=()=>this.endDrag()}element;board;hand;press=null;lastTap=null;down(event){if(!event.isPrimary||event.button!==0||event.ctrlKey)return;this.cancel();
const run=runAt(this.hand.table,this.board.measure(),event);const[card]=this.board.elementsOf(run);const{x,y}=card?restingPlace(card):{x:0,y:0};this.press={event,
run,card,grip:{x:event.clientX-x,y:event.clientY-y},dragged:[]};if(event.isTrusted)this.element.setPointerCapture(event.pointerId)}move(event){const{press,hand}=this;
if(press?.event.pointerId!==event.pointerId||!press.card)return;if(press.dragged.length===0){const[dx,dy]=[event.clientX-press.event.clientX,event.clientY-press.
event.clientY];if(Math.hypot(dx,dy)<DRAG_THRESHOLD_PX)return;hand.pickUp(this.board.runFrom(press.card));press.dragged=this.board.elementsOf(hand.run);this.board.
mark("dragged",hand.run);press.dragged.forEach(stopAnimations)}const[lowest]=press.dragged;if(!lowest)return;const[home,box]=[restingPlace(lowest),this.boxAt(event,
press,lowest)];for(const card of press.dragged){card.style.translate=`${box.x-home.x}px ${box.y-home.y}px`}}up(event){const{press,hand}=this;if(press?.event.pointerId!==
event.pointerId)return;const[lowest]=press.dragged;if(lowest&&hand.run){const box=this.boxAt(event,press,lowest);const target=dropTarget(this.board.measure(),box,
event,pile=>hand.fits(pile));const home=restingPlace(lowest);const onlyWobbled=Math.hypot(box.x-home.x,box.y-home.y)<home.width/4;if(target&&!onlyWobbled)hand.putOn(
target);else hand.letGo();if(onlyWobbled)this.tap(press,event);else this.lastTap=null}else{this.tap(press,event)}this.press=null}cancel(){if(this.press?.dragged.
length)this.hand.letGo();this.press=null}boxAt(event,{grip},card){const table=this.element.getBoundingClientRect();const{offsetWidth:width,offsetHeight:height}=card;
const x=clamp(event.clientX-grip.x,table.left-width/2,table.right-width/2);const y=clamp(event.clientY-grip.y,table.top-height/2,table.bottom-height/2);return new DOMRect(
x,y,width,height)}endDrag(){if(!this.press?.dragged.length)return;this.press.dragged.forEach(settle);this.board.mark("dragged",null);this.press=null}tap({run,card},{
x,y,timeStamp:time}){const{hand,lastTap}=this;const quick=lastTap&&time-lastTap.time<DOUBLE_TAP_MS?lastTap:null;const onTheSpot=quick&&Math.hypot(x-quick.x,y-quick.
y)<DRAG_THRESHOLD_PX;const again=onTheSpot||quick?.pile===run?.pile?quick:null;const tap=run&&{x,y,time,card,pile:run.pile,spent:again?.spent??false};this.lastTap=
tap;if(!run||!tap){hand.letGo()}else if(tap.spent){}else if(card&&hand.playAtOnce(this.board.runFrom(card))){tap.spent=true}else if(card&&again?.card===card&&hand.
run&&hand.sendHome(hand.run)){tap.spent=true}else if(card&&again?.card===card&&hand.targets.length>1){}else{const outcome=hand.touch((card&&this.board.runFrom(card))??
{...run,count:0});tap.spent=outcome==="tapped"&&card!==void 0;if(outcome==="put")this.lastTap=null}}};var PlayableTable=class{constructor(view,customs){this.view=view;this.board=new Board(view,customs);this.hand=new Hand(view,this.board,customs);this.element=h("\
div",{class:"cw-table"},this.board.element);new PointerInput(this.element,this.board,this.hand);playByKeyboard(view,this.board,this.hand,customs);const{root,session}=view;
view.watch(()=>setAttributes(root,{"data-four-colour":session.model.get("four_colour")}))}view;element;board;hand;hintDiffers=changeDetector();draw(confirmed,hint,choreography={}){
const{board,hand,view}=this;const table=foreseen(confirmed,view.session.pending);const shown=table.piles===confirmed.piles?hint:null;hand.follow(table,()=>board.
draw(table,choreography));if(this.hintDiffers(shown)&&shown)hand.letGo();this.mark("hinted",shown)}mark(state,gesture){if(gesture&&"source"in gesture){this.board.
mark(state,{pile:gesture.source,count:gesture.count},[gesture.target])}else{this.board.mark(state,null,gesture&&"tap"in gesture?[gesture.tap]:[])}}};function hiddenSwitch(view){const{session}=view;const box=h("input",{type:"checkbox",role:"switch"});const element=h("label",{class:"cw-reveal"},box,view.label(
"show_hidden"));box.addEventListener("change",()=>setTrait(session,"show_hidden",box.checked));view.watch(({study})=>{box.checked=session.model.get("show_hidden");
show(element,study!=="half known")});return element}function hiddenCards(view,board,customs){const{session}=view;const element=h("div",{class:"cw-strips"});const differs=changeDetector();
view.watch(({hidden,proof})=>{for(const card of board.cards){const count=hidden.find(({pile})=>pile===card.pile)?.count??0;setAttributes(card.element,{"data-vei\
led":card.face!==null&&card.index<count})}const listed=hidden.filter(({cards})=>cards.length>0);const named=Object.values(proof);show(element,listed.length>0);if(!differs(
[listed,named,session.language]))return;const strips=listed.map(({pile,cards})=>{const title=h("span",{},session.word("from_the_top",{pile:customs.nameOf(pile)}));
const chips=cards.map(card=>chip(view,h("span",{role:"img","data-named":named.includes(card)}),card));return h("div",{class:"cw-strip","data-strip":pile},title,
...chips)});element.replaceChildren(...strips)});return element}function cardPicker(view){const{session}=view;const pick=card=>session.send({kind:"turn_up",card});
const cards=h("div",{class:"cw-strip"});const question=h("div",{class:"cw-strip"},view.label("turn_up"),view.button("never_mind",()=>pick()));const element=view.
name(h("div",{class:"cw-strips cw-picker",role:"group"},question,cards),"turn_up");const differs=changeDetector();view.watch(({turnUp})=>{if(!differs([turnUp,session.
language]))return;const hadFocus=view.root.matches(":focus-within");show(element,turnUp!==null);replaceChildren(cards,...(turnUp??[]).map(card=>chip(view,button(
"",()=>pick(card)),card)));if(hadFocus)cards.querySelector("button")?.focus()});return element}function chip(view,element,card){element.classList.add("cw-mini");
element.append(shortName(card));setAttributes(element,{"aria-label":view.session.word(card),"data-red":/[DH]$/.test(card)});return element}function playButton(view,key,everyMs,advance){const{session}=view;let timer;const element=button("cw-tool",()=>setPlaying(timer===void 0),icon("play"));const name=()=>setAttributes(
element,{"aria-label":session.word(timer?"pause":key)});function step(){if(session.pending.length===0&&!advance())setPlaying(false)}function setPlaying(playing){
clearInterval(timer);timer=playing?setInterval(step,everyMs):void 0;element.replaceChildren(icon(playing?"pause":"play"));name();if(playing)step()}const startDiffers=changeDetector();
view.watch(({start})=>startDiffers(start)&&timer?setPlaying(false):name());view.signal.addEventListener("abort",()=>clearInterval(timer));return element}function lineOf(view){return view.session.model.get("_line")}var MOVE_EVERY_MS=800;function transport(view){const{session}=view;const tool=(key,picture,press)=>view.name(button("cw-tool",press,icon(picture)),key);const back2=tool(
"previous","previous",()=>session.send({kind:"undo"}));const forward=tool("next","next",()=>session.send({kind:"redo"}));const slider=view.name(h("input",{type:"\
range",min:0}),"scrub");const place=h("span",{class:"cw-number"});const seek=step=>session.send({kind:"seek",step});slider.addEventListener("input",()=>seek(slider.
valueAsNumber));view.watch(({step})=>{const steps=lineOf(view).length;setText(place,`${step} / ${steps}`);setAttributes(slider,{max:steps,"aria-valuetext":session.
word("step_of",{step,steps})});if(session.pending.length===0)slider.valueAsNumber=step;setAvailable(back2,step>0);setAvailable(forward,step<steps)});const play=playButton(
view,"play",MOVE_EVERY_MS,()=>{session.send({kind:"redo"});return session.snapshot.step+1<lineOf(view).length});return h("div",{class:"cw-transport"},tool("star\
t_over","first",()=>session.send({kind:"start_over"})),back2,play,forward,tool("last","last",()=>seek(lineOf(view).length)),slider,place)}function lineList(view){
const{session}=view;const list=h("ol",{class:"cw-list"});const nothing=view.label("no_line",{class:"cw-soft"});let drawn=[];let lastStep=-1;view.watch(({step,busy})=>{
const line=lineOf(view);if(drawn[0]!==line||drawn[1]!==session.language){drawn=[line,session.language];const rows=line.map((reason,index)=>{const number=h("span",
{class:"cw-number cw-soft"},String(index+1));const seek=()=>session.send({kind:"seek",step:index});return h("li",{},button("cw-item",seek,number,session.text(reason)))});
replaceChildren(list,...rows)}for(const[index,row]of[...list.children].entries()){setAttributes(row,{"aria-current":index===step?"step":null})}const current=list.
children[step];if(current&&step!==lastStep)list.scrollTop=current.offsetTop-list.clientHeight/3;lastStep=list.clientHeight?step:-1;show(nothing,line.length===0&&
!busy)});return[nothing,list]}var percent=share=>Math.round(100*(share??0));function spans({estimate,error,share}){const[middle,margin]=[percent(estimate),percent(error)];return[share?share.
map(percent):null,estimate===null?null:[middle,middle-margin,middle+margin]]}function standingOfBest(options){const best=options.find(option=>option.best);if(!best)
return null;const own=spans(best);const overlaps=options.flatMap(option=>spans(option).flatMap((rival,column)=>{const mine=own[column];return rival&&mine&&rival[0]>
mine[0]?[rival[1]<=mine[2]]:[]}));if(overlaps.length===0)return null;return overlaps.every(Boolean)?"tied":"apart"}var NOTE={class:"cw-soft cw-note"};function moveList(view){const{session}=view;const{study}=session.snapshot;const keys={klondike:["move","full_sight","no_peeki\
ng"],"half known":["move","fitting_deals","no_peeking"],own:["move","full_sight"]}[study];const body=h("tbody");const head=h("thead",{},h("tr",{},...keys.map(key=>h(
"th",{},view.label(key)))));const table=h("table",{class:"cw-figures"},head,body);const nothing=view.label("no_moves",{class:"cw-soft"});const transposes=view.label(
"transposes",{class:"cw-note cw-remark"});const paradox=h("td",{colspan:keys.length,class:"cw-remark"});const paradoxRow=h("tr",{},paradox);const tie=h("td",{colspan:keys.
length,class:"cw-remark"});const tieRow=h("tr",{},tie);const movesDiffer=changeDetector();let rows=[];view.watch(({options,busy})=>{if(movesDiffer([options.map(
({move})=>move),session.language])){rows=options.map(option=>moveRow(view,option,keys.length));replaceChildren(body,...rows.map(row=>row.element))}for(const[index,
option]of options.entries())rows[index]?.update(option,busy!==null);const chances=options.map(one=>one.verdict==="unwinnable"?percent(one.estimate):0);const likeliest=Math.
max(0,...chances);if(likeliest>0)rows[chances.indexOf(likeliest)]?.element.after(paradoxRow);else paradoxRow.remove();setText(paradox,session.word("lost_yet_lik\
ely",{percent:likeliest}));const standing=standingOfBest(options);if(standing)rows[options.findIndex(one=>one.best)]?.element.after(tieRow);else tieRow.remove();
setText(tie,standing?session.word(`best_${standing}`):"");show(transposes,options.some(option=>option.transposes));show(nothing,options.length===0);show(table,options.
length>0)});const list=h("div",{class:"cw-list"},chain(view),table,transposes,nothing);return[policyBar(view),list,...study==="own"?[]:[footnotes(view,list)]]}function footnotes(view,list){
const{session}=view;const about=view.label(session.snapshot.study==="klondike"?"chances":"half_known",NOTE);const fitting=list.appendChild(h("span",{class:"cw-n\
ote cw-remark"}));const foot=h("div");view.watch(({chain:chain2,share})=>{const place=chain2.length>0?list:foot;if(about.parentElement!==place)place.append(about);
setText(fitting,session.text(share));show(fitting,share!==null)});return foot}function moveRow(view,{move,name},columns){const{session}=view;const mark=h("small",
{class:"cw-mark"});const words=h("span",{},session.text(name)," ",mark);const follow=button("cw-item",()=>session.send({kind:"move",move}),words);const[badge,chance]=[
h("span",{class:"cw-verdict"}),h("span",{class:"cw-chance"})];const cells=[follow,badge,chance].slice(0,columns).map(cell=>h("td",{},cell));const element=h("tr",
{"data-move":move},...cells);function update(option,busy){const{verdict,estimate,error,share}=option;const marks=["chosen","best"].filter(key=>option[key]);setText(
mark,marks.map(key=>session.word(key)).join(", "));show(mark,marks.length>0);setAttributes(element,{"data-chosen":option.chosen,"data-lost":verdict==="unwinnabl\
e"});const[rate,low,high]=(share||[]).map(percent);const word=session.word(verdict==="unknown"&&busy?"thinking":verdict);const range=low===high?"":` (${low}–${high}\
)`;setText(badge,share&&verdict==="unknown"?`${rate} %${range}`:word);setAttributes(badge,{"data-verdict":verdict});const figure=`${option.transposes?"⇄ ":""}${percent(
estimate)} ± ${percent(error)} %`;setText(chance,estimate===null?"…":figure);chance.style.setProperty("--share",`${percent(estimate)}%`)}return{element,update}}
function policyBar(view){const says=h("span",{role:"status"});const play=view.command("play_policy");const element=h("div",{class:"cw-policy"},says,play);view.watch(
({policy})=>{setText(says,view.session.text(policy?.says));show(play,Boolean(policy?.canPlay));show(element,Boolean(policy?.canPlay||policy?.says))});return element}
function chain(view){const list=h("ol");const element=h("details",{class:"cw-chain",open:true},h("summary",{},view.label("why_lost")),list);const differs=changeDetector();
view.watch(snapshot=>{show(element,snapshot.chain.length>0);if(!differs([snapshot.chain,view.session.language]))return;list.replaceChildren(...snapshot.chain.map(
([startsCase,text])=>h("li",{"data-case":startsCase},view.session.text(text))))});return element}function ruleSwitches(view){const head=["rule","rule_on","rule_off"].map(key=>h("th",{},view.label(key)));const rows=view.session.snapshot.rules.map((rule,index)=>ruleRow(
view,rule.name,index));const table=h("table",{class:"cw-figures cw-switches"},h("thead",{},h("tr",{},...head)));table.append(h("tbody",{},...rows));const{session}=view;
const note=h("span",NOTE);view.watch(({root})=>setText(note,session.word("rules_about",{root:session.text(root)})));return[h("div",{class:"cw-list"},table),note]}
function ruleRow(view,name,index){const{session}=view;const box=view.name(h("input",{type:"checkbox"}),name);box.addEventListener("change",()=>session.send({kind:"\
switch_rule",rule:name,on:box.checked}));const words=h("span",{},view.label(name),view.label(`${name} about`,NOTE));const[onCell,offCell]=[h("td",{class:"cw-num\
ber"}),h("td",{class:"cw-number"})];view.watch(({rules,mostNodes})=>{const{on,now,flipped}=rules[index];const written=count=>count===null?session.word("over",{count:mostNodes}):
count?.toLocaleString(session.language)??"…";if(session.pending.length===0)box.checked=on;setText(onCell,written(on?now:flipped));setText(offCell,written(on?flipped:
now));setAttributes(onCell,{"data-in-force":on});setAttributes(offCell,{"data-in-force":!on})});const label=h("label",{class:"cw-item"},box,words);return h("tr",
{"data-rule":name},h("td",{},label),onCell,offCell)}var TEXTS={label:2,value:3,note:4};var Outline=class{constructor(recording){this.recording=recording;const{nodes}=recording;const children=nodes.map(()=>0);this.
sizes=nodes.map(()=>1);this.order=nodes.map(()=>0);this.hasNotes=nodes.some(node=>node[TEXTS.note]!==0);for(let node=nodes.length-1;node>=0;node--){const parent=this.
parent(node);if(parent===null)continue;this.sizes[parent]=this.size(parent)+this.size(node);children[parent]=(children[parent]??0)+1}const free=new Map;for(const node of nodes.
keys()){const parent=this.parent(node);const place=free.get(parent)??0;free.set(parent,place+this.size(node)).set(node,place+1);this.places.push(place);this.order[place]=
node;const indents=parent!==null&&(children[parent]!==1||this.depths[parent]===0);if(parent===null)this.roots.push(node);this.depths.push(parent===null?0:(this.
depths[parent]??0)+1);this.indents.push(parent===null?0:(this.indents[parent]??0)+Number(indents));const goesOn=parent!==null&&children[parent]===1&&this.unfolded.
has(parent);const lastAttempt=parent===null&&place+this.size(node)===nodes.length;if(goesOn||lastAttempt||this.traits(node)[3]==="won")this.unfolded.add(node)}}recording;sizes;depths=[];indents=[];places=[];order;roots=[];hasNotes;unfolded=new Set;parent(node){
return this.recording.nodes[node]?.[0]??null}size(node){return this.sizes[node]??1}traits(node){return this.recording.traits[this.recording.nodes[node]?.[1]??0]}text(node,which){
return this.recording.texts[this.recording.nodes[node]?.[TEXTS[which]]??0]??""}isUnfolded(node){return this.unfolded.has(node)}setUnfolded(node,unfolded){if(unfolded)
this.unfolded.add(node);else this.unfolded.delete(node)}unfoldTo(node){for(let up=this.parent(node);up!==null;up=this.parent(up))this.unfolded.add(up)}followTo(node){
this.unfolded.clear();this.unfoldTo(node)}rows(last){const rows=[];for(let place=0;place<this.order.length;){const node=this.order[place];if(node<=last)rows.push(
node);place+=node<=last&&this.isUnfolded(node)?1:this.size(node)}return rows}};var COLOURS={lost:"#b5655c",tried:"#6f93b5",open:"#8a939b",leaf:"#c9d6e2","no moves":"#f4f1ea","seen before":"#7cc4ff","dead in the relaxed game":"#ffa94d",cut:"\
#d9a8ff",won:"#5fe39a"};var RESTART="#ffffff";var GROUND="#18222a";var CHOSEN="#ffd54a";var TALLEST_BAR=18;function colourKey(outline,node){const[,,ending,outcome]=outline.
traits(node);if(outcome==="won"||ending==="win")return"won";return ending===null?outcome:ending in COLOURS?ending:"cut"}var SearchPicture=class{constructor(view,goTo){
this.view=view;const frame=h("div",{class:"cw-shape",style:`background: ${GROUND}`},view.name(this.canvas,"picture"),this.marker);const about=view.label("pictur\
e",{class:"cw-soft cw-note"});this.element=h("div",{class:"cw-picture"},frame,this.legend,about);this.canvas.addEventListener("click",event=>{const node=this.nodeAt(
event.offsetX,event.offsetY);if(node!==null)goTo(node)});const sizes=new ResizeObserver(()=>this.scene&&this.draw(...this.scene));sizes.observe(this.canvas);view.
signal.addEventListener("abort",()=>sizes.disconnect())}view;element;canvas=h("canvas",{role:"img"});legend=h("div",{class:"cw-legend"});marker=h("span",{class:"\
cw-marker",style:`--colour: ${CHOSEN}`});sceneDiffers=changeDetector();legendDiffers=changeDetector();scene=null;levels=1;draw(outline,chosen,reached){this.scene=
[outline,chosen,reached];const{clientWidth,clientHeight}=this.canvas;const{serial}=outline.recording;if(this.legendDiffers([serial,this.view.session.language]))
this.drawLegend(outline);if(this.sceneDiffers([serial,reached,clientWidth,clientHeight]))this.paint(outline,reached);const[x,y]=this.middle(outline,chosen);setAttributes(
this.marker,{hidden:chosen<0});Object.assign(this.marker.style,{left:`${x}px`,top:`${y}px`})}get barHeight(){return Math.min(TALLEST_BAR,this.canvas.clientHeight/
this.levels)}nodeWidth(outline){return this.canvas.clientWidth/Math.max(outline.sizes.length,1)}middle(outline,node){const place=(outline.places[node]??0)+outline.
size(node)/2;return[place*this.nodeWidth(outline),((outline.depths[node]??0)+.5)*this.barHeight]}paint(outline,reached){const{canvas}=this;const pen=canvas.getContext(
"2d");if(!pen||!canvas.clientWidth)return;canvas.width=canvas.clientWidth*devicePixelRatio;canvas.height=canvas.clientHeight*devicePixelRatio;pen.scale(devicePixelRatio,
devicePixelRatio);this.levels=outline.depths.reduce((most,depth)=>Math.max(most,depth+1),1);const[unit,tall]=[this.nodeWidth(outline),this.barHeight];const groups=new Map(
Object.keys(COLOURS).map(key=>[key,[]]));for(let node=0;node<=reached;node++)groups.get(colourKey(outline,node))?.push(node);for(const[key,nodes]of groups){pen.
fillStyle=COLOURS[key];for(const node of nodes){const[x,y]=[(outline.places[node]??0)*unit,(outline.depths[node]??0)*tall];const width=Math.max(outline.size(node)*
unit-1,key==="won"?2:1);const left=Math.min(x,canvas.clientWidth-width);pen.fillRect(left,y,width,Math.max(tall-(tall>4?1:0),1))}}pen.fillStyle=RESTART;for(const root of outline.
roots.slice(1).filter(root2=>root2<=reached)){pen.fillRect((outline.places[root]??0)*unit-1,0,1,canvas.clientHeight)}}nodeAt(x,y){if(!this.scene)return null;const[
outline,,reached]=this.scene;const[unit,depth]=[this.nodeWidth(outline),Math.floor(y/this.barHeight)];const placeAt=at=>clamp(Math.floor(at/unit),0,outline.order.
length-1);const depthOf=node2=>outline.depths[node2??0]??0;let node=outline.order[placeAt(x)]??null;for(let place=placeAt(x);node!==null&&place<=placeAt(x+1);place++){
if(depthOf(outline.order[place])>depthOf(node)&&unit<1)node=outline.order[place]??node}while(node!==null&&(depthOf(node)>depth||node>reached))node=outline.parent(
node);return node}drawLegend(outline){const present=new Set(outline.sizes.map((_,node)=>colourKey(outline,node)));const entries=Object.entries(COLOURS).filter(([
key])=>present.has(key)).reverse();if(outline.roots.length>1)entries.push(["restart",RESTART]);entries.push(["ground",GROUND]);this.legend.replaceChildren(...entries.
map(([key,colour])=>h("span",{style:`--colour: ${colour}`,"data-key":key},this.view.session.word(key))))}};var ROW_PX=26;var ROWS_DRAWN=60;var DEEPEST_INDENT=14;var NODE_EVERY_MS=300;var NO_RECORDING={serial:0,nodes:[],traits:[],texts:[],searched:0,verdict:"unknown",
draw:0};function treePane(view){return new TreePane(view).parts}var TreePane=class{constructor(view){this.view=view;const{session}=view;const note=h("span",NOTE);
const detail=h("span",{class:"cw-note cw-detail"});this.picture=new SearchPicture(view,node=>this.goTo(node));const record=view.command("record");const replay=playButton(
view,"replay",NODE_EVERY_MS,()=>{const last=this.outline.sizes.length-1;this.replayTo(this.reached<last?this.reached+1:0);return this.reached<last});view.name(this.
slider,"replay_place");this.slider.addEventListener("input",()=>this.replayTo(this.slider.valueAsNumber));this.list.addEventListener("scroll",()=>this.drawRows());
this.list.addEventListener("click",event=>this.click(targetOf(event)));view.onKey(event=>targetOf(event)===this.list&&this.key(event.key));view.watch(snapshot=>{
const recording={...NO_RECORDING,...session.model.get("_tree")};if(recording.serial!==this.outline.recording.serial)this.load(recording);if(session.pending.length===
0)this.chosen=snapshot.node??-1;setText(note,this.about(snapshot));setText(detail,this.chosen<0?"":this.outline.text(this.chosen,"note"));setAvailable(record,!snapshot.
atRoot);show(record,!snapshot.ownTree);show(detail,this.outline.hasNotes);this.drawRows()});const controls=h("div",{class:"cw-row"},replay,this.slider,record);const both=h(
"div",{class:"cw-search"},this.picture.element,view.name(this.list,"tab_tree"));this.parts=[note,both,detail,controls]}view;parts;picture;outline=new Outline(NO_RECORDING);rows=[];chosen=-1;reached=-1;sceneDiffers=changeDetector();id=`\
cw-${Math.random().toString(36).slice(2)}`;canvas=h("div",{class:"cw-rows"});list=h("div",{class:"cw-list",role:"tree",tabindex:0},this.canvas);slider=h("input",
{type:"range",min:0});about({ownTree,root,rules}){const{session}=this.view;const{nodes,searched,verdict,draw}=this.outline.recording;if(nodes.length===0)return session.
word("thinking");const off=rules.filter(rule=>!rule.on).length;const names={root:session.text(root),rules:session.word(off?"rules_off":"all_rules",{count:off})};
return[session.word(ownTree?"record_given":draw?"record_solver":"record_own",names),session.word("record_count",{count:searched,verdict:session.word(verdict).toLowerCase()}),
nodes.length<searched?session.word("capped_record",{shown:nodes.length}):""].join(" ")}goTo(node){this.outline.unfoldTo(node);this.refold();this.choose(node)}load(recording){
this.outline=new Outline(recording);this.reached=recording.nodes.length-1;this.slider.max=String(Math.max(this.reached,0));this.slider.valueAsNumber=this.reached;
this.list.scrollTop=0;this.refold()}refold(){this.rows=this.outline.rows(this.reached);this.canvas.style.height=`${this.rows.length*ROW_PX}px`;this.drawRows()}replayTo(node){
if(node>=this.outline.sizes.length)return;this.reached=this.slider.valueAsNumber=node;this.outline.followTo(node);this.refold();this.choose(node)}choose(node){if(node==
null)return;const{list}=this;const top=this.rows.indexOf(node)*ROW_PX;this.chosen=node;list.scrollTop=clamp(list.scrollTop,top+2*ROW_PX-list.clientHeight,top);this.
view.session.send({kind:"node",node,recording:this.outline.recording.serial})}fold(node,unfolded){this.outline.setUnfolded(node,unfolded);this.refold()}click(target){
const row=target.closest("[data-node]");if(!row)return;const node=Number(row.dataset.node);if(target.matches(".cw-fold"))this.fold(node,!this.outline.isUnfolded(
node));else this.choose(node)}key(key){const{outline,rows,chosen}=this;const index=rows.indexOf(chosen);const unfolded=outline.size(chosen)>1&&outline.isUnfolded(
chosen);const action={ArrowDown:()=>this.choose(rows[index+1]),ArrowUp:()=>this.choose(rows[index-1]),Home:()=>this.choose(rows[0]),End:()=>this.choose(rows.at(
-1)),ArrowRight:()=>unfolded?this.choose(rows[index+1]):this.fold(chosen,true),ArrowLeft:()=>unfolded?this.fold(chosen,false):this.choose(outline.parent(chosen))}[key];
action?.();return action!==void 0}drawRows(){const first=Math.max(0,Math.floor(this.list.scrollTop/ROW_PX)-5);const shown=this.rows.slice(first,first+ROWS_DRAWN);
const{outline,chosen,view}=this;this.picture.draw(outline,chosen,this.reached);const scene=[outline.recording.serial,view.session.language,chosen,this.reached,first];
if(!this.sceneDiffers([scene,shown,shown.map(node=>outline.isUnfolded(node))]))return;const leftmost=Math.min(...shown.map(node=>outline.indents[node]??0));this.
canvas.replaceChildren(...shown.map((node,i)=>this.row(node,first+i,leftmost)));const active=shown.includes(chosen)&&`${this.id}-${chosen}`;setAttributes(this.list,
{"aria-activedescendant":active})}row(node,index,leftmost){const{outline}=this;const{session}=this.view;const[kind,forcedBy,ending,outcome,draw,moves]=outline.traits(
node);const[label,value]=[outline.text(node,"label"),outline.text(node,"value")];const size=outline.size(node);const whole=this.reached===outline.sizes.length-1;
const attempt=draw===outline.recording.draw?"attempt":"attempt_draw_one";let step=[label||session.word(kind??"no_step")];if(outline.parent(node)===null){const number=outline.
roots.indexOf(node)+1;step=[h("b",{},session.word(draw?attempt:"root_node",{number}))]}else if(kind&&label){step=[h("b",{"data-red":/[DH]$/.test(label)},shortName(
label)),session.word(kind)]}const remarks=[outline.text(node,"note"),moves>1&&session.word("step_moves",{count:moves}),forcedBy&&session.word("forced",{rule:session.
word(forcedBy)}),ending&&ending!=="leaf"&&session.word(ending),size>1&&whole&&!outline.isUnfolded(node)&&session.word("below",{count:size})];const indent=Math.min(
(outline.indents[node]??0)-leftmost,DEEPEST_INDENT);return h("div",{id:`${this.id}-${node}`,role:"treeitem",style:`top: ${index*ROW_PX}px; --indent: ${indent}`,
"data-node":node,"data-outcome":outcome,"aria-level":(outline.depths[node]??0)+1,"aria-selected":String(node===this.chosen),"aria-expanded":size>1&&String(outline.
isUnfolded(node))},h("span",{class:"cw-fold","aria-hidden":"true"}),...value?[h("small",{},session.word("value",{value}))]:[],...step,...remarks.flatMap(remark=>remark?
[h("small",{},remark)]:[]))}};var explorer_default=defineWidget({name:"explorer",preferences:{four_colour:false},switches:["tab","show_hidden","_tree","_line"],share:()=>null,draw(view){const{
session}=view;const line=new MessageLine(view,()=>{const{message,step}=session.snapshot;return message?"":session.text(lineOf(view)[step])});const customs=session.
snapshot.study==="own"?USUAL:klondikeCustoms(view);const table=new PlayableTable(view,customs);const caption=h("p",{class:"cw-caption"});view.watch(snapshot=>{table.
draw(snapshot.table,snapshot.next);const labels=Object.entries(snapshot.proof).map(([key,card])=>[key,shortName(card)]);table.board.label(Object.fromEntries(labels));
setText(caption,snapshot.caption);show(caption,snapshot.caption!=="")});view.onKey(event=>{const kind=historyChord(event);if(kind)session.send({kind});return kind!==
null});const foot=h("div",{class:"cw-foot"},line.element);const under=[caption,hiddenCards(view,table.board,customs),cardPicker(view)];const stage=h("div",{class:"\
cw-stage"},table.element,...under,foot,transport(view));const panes={moves:moveList,line:lineList,tree:treePane,rules:ruleSwitches};const sides=h("div",{class:"\
cw-sides"},stage,tabs(view,panes));view.body.append(verdictBar(view),sides,notices(view))}});function verdictBar(view){const{session}=view;const badge=h("strong",
{class:"cw-verdict"});const words=h("span",{class:"cw-spacer"});const finding=h("div",{class:"cw-finding",role:"status"},badge,words);view.watch(({verdict,summary,
busy})=>{setText(badge,session.word(verdict??(busy?"thinking":"unknown")));setAttributes(badge,{"data-verdict":verdict??"unknown"});finding.style.height=summary||
!finding.offsetHeight?"":`${finding.offsetHeight}px`;setText(words,session.text(summary))});const options=menu(view,"options",[toggle(view,"four_colour"),...appearance(
view)]);return h("div",{class:"cw-toolbar"},finding,h("div",{class:"cw-settings"},hiddenSwitch(view),options))}function tabs(view,panes){const{session}=view;const choices=view.
name(h("div",{class:"cw-tabs",role:"group"}),"tabs");const element=h("div",{class:"cw-panel cw-aside"},choices);for(const[name,build]of Object.entries(panes)){if(!session.
snapshot.tabs.includes(name))continue;const choose=()=>setTrait(session,"tab",name);const choice=choices.appendChild(view.button(`tab_${name}`,choose,{class:"cw\
-tool"}));const holder=element.appendChild(h("div",{class:"cw-pane"}));view.watch(()=>{const open=session.model.get("tab")===name;setAttributes(choice,{"aria-pr\
essed":String(open)});show(holder,open)});holder.append(...build(view))}return element}export{explorer_default as default};
