/* Generated from js/ by `npm run build`. Do not edit. */
function N(n,e){return n.piles.find(t=>t.name===e)}function S(n){return n.hidden+n.cards.length}function A(n){return n.overlapped&&S(n)===0}function X(n){return n.fan!==null&&n.spread===null}function V(n,{pile:e,
count:t}){return t?N(n,e)?.cards.slice(-t)??[]:[]}function H(n,{pile:e,count:t}){return n.drags.filter(r=>r.source===e&&r.count===t).map(r=>r.target)}function oe({
picks:n=[]},e,t){return n.some(o=>o.pick===e&&o.card===t)}function Ee({picked:n=[],taps:e,drags:t},o){let r=e.includes(o)||t.some(s=>s.source===o);return n.includes(
o)&&!r}function K(n,e){let t=n.drags.filter(r=>r.source===e.name).map(r=>r.count),o=X(e)||t.length===0?1:Math.min(...t);return{pile:e.name,count:Math.min(o,e.cards.
length)}}function F(n){let e="♣♦♥♠"["CDHS".indexOf(n.charAt(1))];return`${n.charAt(0).replace("T","10")}${e}︎`}function $e(n,e){let t=e.find(({kind:l})=>[
"gesture","undo","redo"].includes(l));if(!t)return n;let{source:o="",count:r=0,target:s=""}=t,i={pile:o,count:r};if(o===s||!H(n,i).includes(s))return{...n,drags:[]};
let a=n.piles.map(l=>l.name===o?{...l,cards:l.cards.slice(0,-r)}:l.name===s?{...l,cards:[...l.cards,...V(n,i)]}:l);return{...n,piles:a,drags:[]}}var We=n=>n.startsWith("foundation"),Ke=(n="")=>`foundation-${n[1]}`;function Fe({session:n}){return{nameOf:e=>e.startsWith("column")?n.word("column",{number:e.
split("-")[1]??""}):n.word(e.replace("-","_")),meant:(e,t)=>We(t)?Ke(e):t,home:(e,t)=>We(t.pile)?void 0:Ke(V(e,t)[0]),stock:()=>"stock",takesNothing:e=>e==="was\
te",explainsTap:e=>e==="stock"}}function c(n,e={},...t){let o=document.createElement(n);return b(o,e),o.append(...t),o}function b(n,e){for(let[t,o]of Object.entries(e)){let r=o===!0?"":String(
o);o==null||o===!1?n.removeAttribute(t):n.getAttribute(t)!==r&&n.setAttribute(t,r)}}function v(n,e){n.textContent!==e&&(n.textContent=e)}function Y(n){n.matches(
":focus-within")&&n.closest(".cw")?.focus({preventScroll:!0})}function x(n,e){e||Y(n),n.hidden=!e}function D(n,...e){for(let t of n.children)Y(t);n.replaceChildren(
...e)}function J(n,e){b(n,{"aria-disabled":e?null:"true"})}function R(n,e,t){return Math.max(e,Math.min(t,n))}function k(){let n;return e=>{let t=n;return n=JSON.
stringify(e)??"",n!==t}}var sn="textarea, input:not([type=checkbox], [type=range])",an="button, input, select, textarea, summary, a[href], [tabindex]";function Ue(n,e,t){let o;n.addEventListener(
"focusin",i=>{o=E(i).value});let r=i=>{let a=i.composedPath().filter(cn);if(a[0]!==n||dn(i))return;i.stopImmediatePropagation();let l=a.at(-1);if(i.key==="Tab")
ln(i,E(i).closest("dialog")??l)&&e.onWrap();else if(i.ctrlKey&&i.key.toLowerCase()==="m")i.preventDefault(),l.nextElementSibling.focus({preventScroll:!0});else if(U(
i)&&E(i).matches(sn)){let d=E(i).value!==o;U(i)==="undo"&&!d&&i.preventDefault()}else(e.handle(i)||!pn(i))&&i.preventDefault()},s=i=>{i.inputType.startsWith("hi\
story")&&i.composedPath().includes(n)&&i.stopImmediatePropagation()};window.addEventListener("beforeinput",s,{capture:!0,signal:t}),window.addEventListener("key\
down",r,{capture:!0,signal:t})}function ln(n,e){let t=a=>a.tabIndex>=0&&a.checkVisibility()&&!a.closest("[inert]"),o=[...e.querySelectorAll(an)].filter(t),r=E(n),
s=n.shiftKey?Node.DOCUMENT_POSITION_PRECEDING:Node.DOCUMENT_POSITION_FOLLOWING,i=o.filter(a=>r.compareDocumentPosition(a)&s);return n.preventDefault(),(i.length>
0?i:o).at(n.shiftKey?-1:0)?.focus(),i.length===0}function U(n){if(!(n.ctrlKey||n.metaKey)||n.altKey)return null;let e=n.key.toLowerCase();return e==="z"?n.shiftKey?
"redo":"undo":e==="y"?"redo":null}function j(n){return E(n).matches("[type=range]")?/^(Arrow|Page|Home|End)/.test(n.key):E(n).matches("textarea, select, input:n\
ot([type=checkbox])")}function E(n){return n.composedPath()[0]}function cn(n){return n instanceof Element&&n.classList.contains("cw")}function dn(n){if(n.key===
"Enter"&&n.shiftKey)return!0;let e=j(n)&&(n.altKey||/^([acvx]|Arrow.*)$/.test(n.key)),t=U(n)||e||n.ctrlKey&&/^m$/i.test(n.key);return(n.ctrlKey||n.metaKey)&&!t}
function pn(n){return U(n)?!1:j(n)||/^F\d+$/.test(n.key)?!0:E(n).matches(".cw-scrolls")?/^(Arrow|Page|Home|End)/.test(n.key):(n.key==="Enter"||n.key===" ")&&E(n).
matches("button, input, summary")}var je="cardwidget-preferences",Ge=["winnable_only","difficulty","show_verdict"],un=[...Ge,"safe_cards_up"],hn={language:[null,"en","cs"],theme:[null,"light","d\
ark"],difficulty:[null,"easy","medium","hard"],scoring:[null,"standard","vegas"],turn_back_after:[null,1,2,3,5],card_size:[null,48,64,80,100,130]};function Te(n){
return hn[n]??[!1,!0]}function qe(n,e){let t=Ye();for(let[o,r]of Object.entries({...e,...n.snapshot.usual})){let s=t[Xe(n,o)];Te(o).includes(s)&&s!==r&&n.model.
get(o)===r&&G(n,o,s)}}function Me(n,e,t){G(n,e,t),mn({[Xe(n,e)]:t})}function mn(n){try{localStorage.setItem(je,JSON.stringify({...Ye(),...n}))}catch{}}function G({
model:n},e,t){n.set(e,t);try{n.save_changes()}catch{}}function Xe({snapshot:n},e){let t="kind"in n?String(n.kind):"";return(t==="patience"?un:t.startsWith("card\
s")?Ge:[]).includes(e)?`${t}:${e}`:e}function Ye(){try{return{...JSON.parse(localStorage.getItem(je)??"{}")}}catch{return{}}}var fn="cw-tool",Se={class:"cw-item"};function Ze(n,e,...t){let o=t.map(u=>c("div",{class:"cw-menu-group"},...u)),r=c("div",{class:"cw-menu-columns"},...o),s=c(
"div",{class:"cw-menu",popover:"manual",tabindex:-1},r),i=n.button(e,()=>d(!l()),{icon:"menu",class:fn}),a=c("div",{class:"cw-menu-holder"},i,s),l=()=>s.matches(
":popover-open");function d(u){!u&&s.matches(":focus-within")&&i.focus({preventScroll:!0}),b(i,{"aria-expanded":String(u)}),u!==l()&&s.togglePopover(u),u&&p()}function p(){
let[u,m]=[n.root,a].map(g=>g.getBoundingClientRect()),f=m.x-u.x<u.right-m.right,w=g=>f?u.x+8:u.right-g-8;n.sight.float(s,w,m.bottom+4)}function h(u,m){let w=[...a.
querySelectorAll("button, input, select")].filter(g=>g.checkVisibility());w.at((w.indexOf(u)+m)%w.length)?.focus()}d(!1),s.addEventListener("click",u=>E(u).closest(
"button")&&d(!1),!0);for(let u of["pointerdown","focusin"]){let m=f=>f.composedPath().includes(a)||d(!1);window.addEventListener(u,m,{capture:!0,signal:n.signal})}
for(let u of["scroll","resize"])window.addEventListener(u,()=>l()&&p(),{capture:!0,signal:n.signal});return n.onKey(u=>{if(!l())return!1;let m=u.altKey?void 0:{
ArrowDown:1,ArrowUp:-1}[u.key];return m&&h(E(u),m),u.key==="Escape"&&d(!1),m!==void 0||u.key==="Escape"}),a}function Qe(n,e,t){return c("label",{class:"cw-item \
cw-field"},n.label(e),t)}function et(n,e){let t=c("input",{type:"checkbox"});return t.addEventListener("change",()=>Me(n.session,e,t.checked)),n.watch(()=>{t.checked=
n.session.model.get(e)}),Qe(n,e,t)}function tt(n){let e=()=>document.fullscreenElement?document.exitFullscreen():n.root.requestFullscreen(),t=n.button("full_scr\
een",e,Se);x(t,document.fullscreenEnabled);let o=r=>n.session.word(String(r??"automatic"));return[Je(n,"language",o),Je(n,"theme",o),t]}function wn(n,e,{list:t,
current:o,choose:r}){let s=n.name(c("select"),e),i=k(),a=[];return s.addEventListener("change",()=>r(a[s.selectedIndex])),n.watch(l=>{let d=t(l);a=d.map(([p])=>p),
i(d)&&s.replaceChildren(...d.map(([,p])=>new Option(p))),n.session.pending.length===0&&(s.selectedIndex=a.indexOf(o(l)))}),Qe(n,e,s)}function Je(n,e,t){let o=()=>n.
session.model.get(e);return wn(n,e,{list:()=>[...new Set([...Te(e),o()])].map(r=>[r,t(r)]),current:o,choose:r=>Me(n.session,e,r)})}var gn=200,re=class{element=c("p",{class:"cw-message",role:"status"});constructor(e,t=()=>""){let{session:o}=e,r=k();e.watch(({message:s,revision:i})=>{let a=(s?.
to??o.client)===o.client?s:null,l=o.text(a?.text),d=l.includes(t())?l:`${l} ${t()}`.trim();r([d,a?.serial,a?0:i])&&this.say(d,a?.tone)})}say(e,t="plain"){b(this.
element,{"data-tone":t}),t==="plain"?v(this.element,e):this.element.replaceChildren(c("span",{},e))}};function nt(n,...e){let t=[bn(n),xn(n),vn(n),...e];return c(
"div",{class:"cw-notices","aria-live":"polite"},...t)}function bn(n){let{session:e}=n,t=c("span"),o=c("span",{"aria-hidden":"true",class:"cw-number"}),r=[c("spa\
n",{class:"cw-spinner"}),t,o,n.command("cancel")],s=c("div",{class:"cw-notice cw-busy",hidden:!0},...r),i;return n.watch(({busy:a})=>{b(n.root,{"data-busy":a!==
null}),v(t,e.text(a?.label)),v(o,a?.count?e.word("searched",{count:a.count}):""),a?i??=setTimeout(()=>x(s,!0),gn):(clearTimeout(i),i=void 0,x(s,!1))}),s}function xn(n){
let e=c("div",{class:"cw-notice cw-warning"});return n.watch(()=>{let t=n.session.connection;x(e,t!=="ready"),v(e,t==="ready"?"":n.session.word(t))}),e}function vn(n){
let e=c("code"),t=c("pre"),o=c("div",{class:"cw-notice cw-warning"},n.label("python_error"),e,n.button("dismiss",()=>n.session.send({kind:"dismiss_error"})),c("\
details",{},c("summary",{},n.label("details")),t));return n.watch(({error:r})=>{x(o,r!==null),v(e,r?.trim().split(`
`).at(-1)??""),v(t,r??"")}),o}function ot(n){return n.closest("[data-news]")!==null}function rt(n,e,t,o){let r=c("div",{class:"cw-notice cw-warning",role:"status"}),s=c("div",{"data-news":o}),
i=n.snapshot.replaced?.by;return n.watch(()=>v(r,n.word(i?"replaced_by":"replaced")),t),i&&e.getWidget(`anywidget:${i}`).then(a=>t.aborted?void 0:a.render({el:s,
signal:t})).catch(()=>{i=null,n.changed()}),c("div",{class:"cw-replaced"},r,s)}var yn="cubic-bezier(0.25, 0.8, 0.3, 1)",se=400;function Z(n,e,t){return matchMedia("(prefers-reduced-motion: reduce)").matches?null:n.animate(e,{easing:yn,fill:"backwards",...t})}function Q(n){for(let e of n.
getAnimations())e.cancel()}var kn=600,En=250,Tn=["new_game","daily","restart","start","take_back"],ie=class{constructor(e,t){this.model=e;this.signal=t;this.listen("change:_snapshot",()=>this.
receive()),this.listen("comm_live_update",()=>this.lose()),t.addEventListener("abort",()=>clearTimeout(this.lateTimer))}model;signal;client=Math.random().toString(
36).slice(2);connection="ready";envelope=()=>({});unanswered=[];serial=0;last={text:"",time:0};lateTimer;watchers=new Set;get snapshot(){return this.model.get("\
_snapshot")}get pending(){return this.unanswered.map(e=>e.intent)}get language(){return this.model.get("language")??Oe()}send(e,t=[]){let[o,r]=[this.last,{text:JSON.
stringify(e),time:performance.now()}];return this.last=r,r.text===o.text&&r.time-o.time<se&&Tn.includes(e.kind)?Promise.resolve():new Promise(i=>{this.tell(e,t)&&
(this.unanswered.push({intent:e,serial:this.serial,answered:i}),this.lateTimer??=setTimeout(()=>this.setConnection("waiting"),kn)),this.changed()})}tell(e,t=[]){
let o={client:this.client,serial:++this.serial,base:this.snapshot.revision};try{return this.model.send({...this.envelope(),...e,...o},void 0,t),!0}catch{return this.
lose(),!1}}askWhileOwed(){let e,t=0,o=()=>{this.tell({kind:"poll"})&&(t=this.serial)},r=()=>{clearTimeout(e);let s=(this.snapshot.answered[this.client]??t)<t;this.
snapshot.owed&&!s&&(e=setTimeout(o,En))};this.listen("change:_snapshot",r),this.signal.addEventListener("abort",()=>clearTimeout(e))}watch(e,t=this.signal){this.
watchers.add(e),t.addEventListener("abort",()=>this.watchers.delete(e)),e()}changed(){for(let e of this.watchers)e()}listen(e,t){this.model.on(e,t),this.signal.
addEventListener("abort",()=>this.model.off(e,t))}word(e,t={}){let o=this.entry(e);if(typeof o=="object"&&!Array.isArray(o)){let r=new Intl.PluralRules(this.language).
select(Number(t.count));o=o[r]??o.other??e}return String(o).replace(/\{(\w+)\}/g,(r,s)=>(t[s]??"").toLocaleString(this.language))}figure(e){return .5.toLocaleString(
this.language).includes(",")?e.replace(/(\d), /g,"$1; ").replace(/(\d)\.(\d)/g,"$1,$2"):e}own(e){return String(this.model.get("_words")[this.language][`own:${e}`]??
e)}list(e){let t=this.entry(e);return Array.isArray(t)?t:[]}text(e){return e?.[this.language]??""}entry(e){return this.model.get("_words")[this.language][e]??e}receive(){
let e=this.snapshot.answered[this.client]??0,t=this.unanswered.filter(o=>o.serial<=e);this.unanswered=this.unanswered.filter(o=>o.serial>e);for(let o of t)o.answered();
this.unanswered.length===0?this.setConnection("ready"):this.changed()}lose(){this.unanswered=[],this.setConnection("dead")}setConnection(e){clearTimeout(this.lateTimer),
this.lateTimer=void 0,this.connection=e,this.changed()}};function Oe(){return navigator.languages.map(e=>e.slice(0,2)).find(e=>e==="en"||e==="cs")??"en"}function st(){let n=new Date;return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function it(n,e){let t=URL.createObjectURL(new Blob([e]));c("a",{href:t,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(t),1e4)}var Mn={plus:"M12 5v14M5 12h14",calendar:"M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",undo:"M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",redo:"m15 5 5 5-5 5M20 10H10a5 5 0 \
0 0 0 10h3",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",menu:"M4 7h16M4 12h16M4 17h16",question:"M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 \
3.1M12 19v.1",chart:"M5 20v-8M12 20V5M19 20v-5",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",first:"M6 5v14M18 5l-8 7 8 7",last:"M18 5v14M6 5l8 7-8 7",previous:"\
m15 5-7 7 7 7",next:"m9 5 7 7-7 7"};function z(n){let e=document.createElementNS("http://www.w3.org/2000/svg","svg"),t=document.createElementNS("http://www.w3.o\
rg/2000/svg","path");return e.setAttribute("viewBox","0 0 24 24"),e.setAttribute("class","cw-icon"),e.setAttribute("aria-hidden","true"),t.setAttribute("d",Mn[n]),
e.append(t),e}var Sn=110,q=8,On=90,Ln=Array.from({length:101},(n,e)=>e/100);function Le(){return window.self!==window.top&&document.fullscreenElement===null}function Pn(){return Le()?
screen.availHeight-Sn:window.innerHeight}function ct(n,e){let t=()=>n.style.setProperty("--screen",`${Pn()}px`);Le()&&(t(),window.addEventListener("resize",t,{signal:e}))}
var ae=class{constructor(e,t){this.root=e;let o=r=>{let{boundingClientRect:s,intersectionRect:i}=r.at(-1);[this.top,this.bottom]=i.height?[i.top-s.top,i.bottom-
s.top]:[0,0],this.onChange()};this.observer=new IntersectionObserver(o,{threshold:Ln}),t.addEventListener("abort",()=>this.observer.disconnect()),window.addEventListener(
"scroll",()=>this.look(),{capture:!0,passive:!0,signal:t}),window.addEventListener("resize",()=>this.look(),{signal:t}),this.look()}root;top=0;bottom=Number.POSITIVE_INFINITY;onChange=()=>{};observer;look(){
this.observer.disconnect(),this.observer.observe(this.root)}get room(){let{top:e,bottom:t}=this.root.getBoundingClientRect();return!Le()||this.bottom===0?{top:0,
bottom:window.innerHeight}:{top:e+this.top,bottom:Math.min(t,e+this.bottom,window.innerHeight)}}float(e,t,o){let{room:r}=this,{style:s}=e,i=document.documentElement.
clientWidth;s.maxWidth=`${Math.min(this.root.offsetWidth,i)-2*q}px`,s.maxHeight=`${r.bottom-r.top-2*q}px`;let{offsetWidth:a,offsetHeight:l}=e;s.left=`${R(t(a),q,
i-a-q)}px`,s.top=`${R(o,r.top+q,r.bottom-l-q)}px`}},at=".cw-foot, .cw-notices",Hn=".cw-pile, .cw-grid button",Rn="button, input, select",_n=4e3;function dt(n,e){
let t=new WeakMap,o=s=>[...n.querySelectorAll(s)].filter(i=>i.closest(".cw")===n);function r(s,i){if(t.get(s)?.news!==i){let a={news:i,fresh:!0};t.set(s,a),setTimeout(
()=>{a.fresh=!1,e.look()},_n)}return t.get(s)?.fresh??!1}e.onChange=()=>{let s=n.getBoundingClientRect().top,i=p=>{let{top:h,bottom:u}=p.getBoundingClientRect();
return{top:h-s,bottom:u-s}},a=p=>o(p).filter(h=>!h.closest(at)&&h.checkVisibility()).map(i),l=[];function d(p,h){let u=Math.min(e.bottom,...l.map(({top:y})=>y)),
m=(y,O)=>y<=e.bottom&&y-h>=e.top&&!O.some(P=>lt(P,y,h)),f=[...a(Hn),...l];if(m(u,[...f,...a(Rn)]))return u;let w=p.matches(".cw-foot")?p.querySelector(".cw-mess\
age span"):p.textContent;return w?[u,...f.map(({top:y})=>y)].sort((y,O)=>O-y).find(y=>m(y,f))??(r(p,w)&&m(u,[])?u:void 0):void 0}for(let p of o(at).reverse()){let h=Number.
parseFloat(p.style.translate.split(" ")[1]??"0"),{top:u,bottom:m}=i(p),[f,w]=[m-u,m-h],g=e.bottom-f>=e.top+On,y=(w>e.bottom+.5||l.some(O=>lt(O,w,f)))&&g&&An(p)?
d(p,f):void 0;p.style.translate=y===void 0?"":`0 ${Math.floor(y-w)}px`,p.toggleAttribute("data-lifted",y!==void 0),y!==void 0&&l.push({top:y-f,bottom:y})}}}function lt(n,e,t){
return n.top<e-1&&n.bottom>e-t+1}function An(n){return[...n.children].some(e=>e.checkVisibility()&&e.textContent!=="")}var Cn='body[data-jp-theme-light="false"], body.dark, body.vscode-dark, html[theme="dark"]';function pt(){return document.querySelector(Cn)?"dark":"light"}function ut(n,e){
let t=new MutationObserver(n),o=["data-jp-theme-light","class","theme"];t.observe(document.body,{attributeFilter:o}),t.observe(document.documentElement,{attributeFilter:o}),
e.addEventListener("abort",()=>t.disconnect())}var Dn=4,In=4e3,le=class{constructor(e,t,o){this.session=e;this.signal=o;let r={class:`cw cw-${t}`,tabindex:-1,role:"group"};this.root=c("div",r,this.body,this.
voice);let s=()=>b(this.root,{lang:e.language,"aria-label":e.word("name"),"data-theme":e.model.get("theme")??pt(),"data-connection":e.connection,"data-pending":e.
pending.length});this.watch(s),ut(s,o);let i=a=>this.soleHandler?.(a)??this.keyHandlers.some(l=>l(a));Ue(this.root,{handle:i,onWrap:()=>this.showWayOut()},o),ct(
this.root,o),this.sight=new ae(this.root,o),dt(this.root,this.sight),this.watch(()=>this.sight.look())}session;signal;root;body=c("div",{class:"cw-body"});exit=c(
"div",{class:"cw-exit",tabindex:-1});sight;voice=c("div",{class:"cw-voice","aria-live":"polite"});keyHandlers=[];soleHandler=null;showWayOut(){if(this.body.inert)
return;let e=c("p",{class:"cw-way-out","aria-hidden":"true"},this.session.word("way_out"));e.style.top=`${this.sight.top}px`,this.root.querySelector(":scope > .\
cw-way-out")?.remove(),this.root.append(e),this.announce(this.session.word("way_out")),setTimeout(()=>e.remove(),In)}watch(e){this.session.watch(()=>e(this.session.
snapshot),this.signal)}onKey(e){this.keyHandlers.unshift(e)}takeKeys(e){this.soleHandler=e}announce(e){this.voice.append(c("p",{},e)),this.voice.children.length>
Dn&&this.voice.firstElementChild?.remove()}forgetAnnouncements(){this.voice.replaceChildren()}label(e,t={}){let o=c("span",t);return this.watch(()=>v(o,this.session.
word(e))),o}name(e,t){return this.watch(()=>b(e,{"aria-label":this.session.word(t)})),e}button(e,t,o={}){let r=o.icon?[z(o.icon)]:[];return L(o.class??"cw-butto\
n",t,...r,this.label(e))}command(e,t={}){let o=this.button(e,()=>this.session.send({kind:e}),t);return o.hidden=this.isOff(e),o}isOff(e){return this.session.snapshot.
off?.includes(e)??!1}};function L(n,e,...t){let o=c("button",{type:"button",class:n},...t);return o.addEventListener("click",e),o}function ht(n){let e={language:null,theme:null,...n.preferences};return()=>{let t,o,r,s=!1;async function i(){t.askWhileOwed(),qe(t,e);let d={kind:"hello",language:Oe(),
today:st()};t.tell({...d,...await n.greeting?.(o,t)})}function a(){t.listen("change:_snapshot",()=>{t.snapshot.admitted===t.client&&(r??=i())}),t.tell({kind:"kn\
ock"})}async function l(d,p,h){if(t.snapshot.replaced)return[rt(t,p,h,s)];if(ot(d)?s||a():r??=i(),s=!0,await r,h.aborted)return[];let u=new le(t,n.name,h);return n.
draw(u,o,p),[u.root,u.exit]}return{initialize({model:d,signal:p}){t=new ie(d,p),t.listen("msg:custom",h=>{h.client===t.client&&it(h.name,h.text)});for(let h of[
...Object.keys(e),...n.switches??[]])t.listen(`change:${h}`,()=>t.changed());o=n.share(t)},render({el:d,signal:p,host:h}){let u=k(),m;t.watch(async()=>{if(!u([t.
snapshot.replaced]))return;m?.abort(),m=new AbortController;let f=m.signal,w=await l(d,h,AbortSignal.any([p,f]));f.aborted||(d.append(...w),f.addEventListener("\
abort",()=>{for(let g of w)g.remove()}))},p)}}}}var ft="best",wt={nameOf:n=>n,meant:(n,e)=>e,home:Nn,stock:Vn,takesNothing:()=>!1,explainsTap:()=>!0};function Nn(n,e){let t=H(n,e).flatMap(s=>N(n,s)??[]),o=t.filter(
s=>mt(s)===Math.min(...t.map(mt)));return o.length===1||o.every(s=>S(s)===0)?o[0]?.name:void 0}function mt(n){return n.fan?S(n)?1:2:S(n)||n.sign?0:3}function Vn({
piles:n,taps:e}){let t=n.filter(s=>s.cards.length===0&&!A(s)),o=t.filter(s=>e.includes(s.name));return(o.length?o:t.filter(s=>s.hidden>1)).toSorted((s,i)=>i.hidden-
s.hidden)[0]?.name}var ce=220,zn=400,Bn=55;function _(n){let e=n.parentElement.getBoundingClientRect(),{offsetLeft:t,offsetTop:o,offsetWidth:r,offsetHeight:s}=n;return new DOMRect(
e.x+t,e.y+o,r,s)}var de=class{departures=new Map;constructor(e){for(let t of e){let{element:o}=t,r={painted:o.getBoundingClientRect(),resting:_(o)};this.departures.
set(t,r)}}deal(e,t){for(let[o,{element:r,face:s,to:i}]of gt(e).entries())Pe(r,t,i,o,zn/e.length,s!==null)}fly(e,t,o){for(let{card:r,element:s,face:i,to:a}of gt(
e)){let l=t.get(r),d=this.departures.get(l),p=Math.max(0,o.indexOf(i??""));!l||!d?Z(s,[{opacity:0,scale:.8},{}],{duration:ce}):l.pile!==r.pile?Pe(s,d.painted,a,
p,Bn,!l.face&&i!==null):l.face!==i?Z(s,[{scale:"0 1.04"},{scale:"1 1"}],{duration:ce}):(d.resting.x!==a.x||d.resting.y!==a.y)&&$n(s,d.painted,a)}}};function gt(n){
return n.map(e=>({...e,card:e,to:_(e.element)}))}function bt(n){let e=n.getBoundingClientRect();n.style.translate="",n.parentElement&&Pe(n,e,_(n),0,0,!1)}function xt(n,e){
let t=n.x+n.width/2-(e.x+e.width/2),o=n.y+n.height/2-(e.y+e.height/2);return`${t}px ${o}px`}function $n(n,e,t){Q(n),Z(n,[{translate:xt(e,t)},{translate:"0 0"}],
{duration:ce})}function Pe(n,e,t,o,r,s){Q(n);let[i,a]=[200-o,300+o],l=[{translate:xt(e,t),scale:s?"0 1":"1 1",zIndex:i},{zIndex:a,offset:.01},{translate:"0 0",scale:"\
1 1",zIndex:a}];Z(n,l,{duration:ce,delay:o*r})}function vt(n,e,t){let o=e.findLast(({pile:a,box:l})=>!A(a)&&He(l,t));if(!o)return null;let{pile:r,cards:s}=o;if(!X(r))return K(n,r);let i=s.findLastIndex(a=>He(
a,t));return{pile:r.name,count:i<r.hidden?0:S(r)-i}}function yt(n,e,t,o){let r=n.filter(({pile:a})=>!A(a)||o(a.name)),s=r.findLast(({zone:a})=>He(a,t)),i={name:null,
score:0};for(let a of r){let d=(Wn(a.zone,e)/(e.width*e.height)+ +(a===s))*(o(a.pile.name)?4:1);d>i.score&&(i={name:a.pile.name,score:d})}return i.name}function Re(n,e,t){
let o=ee([...new Set([...n,e])]);return o.at((o.indexOf(e)+t)%o.length)??e}function kt(n,e,t){let o=({at:i})=>(i[1]-e.at[1])*t,r=i=>2*o(i)+Math.abs(i.at[0]-e.at[0]);
return ee(n).filter(i=>o(i)>0).sort((i,a)=>r(i)-r(a))[0]??e}function Et(n){let e=ee(n);return e.map(({at:o})=>e.filter(r=>r.at[1]===o[1])).reduce((o,r)=>r.length>=
o.length?r:o,[])}function Tt(n,e){return e.slice(e.indexOf(n)+1).some(t=>{let[o,r]=[t.at[0]-n.at[0],t.at[1]-n.at[1]];return S(t)>0&&o>0&&o<.8&&Math.abs(r)<.1})}
function ee(n){return n.toSorted((e,t)=>e.at[1]-t.at[1]||e.at[0]-t.at[0])}function He(n,{x:e,y:t}){return e>=n.x&&e<=n.x+n.width&&t>=n.y&&t<=n.y+n.height}function Wn(n,e){
let t=Math.min(n.x+n.width,e.x+e.width)-Math.max(n.x,e.x),o=Math.min(n.y+n.height,e.y+e.height)-Math.max(n.y,e.y);return Math.max(0,t)*Math.max(0,o)}function Ot(n){return n.flatMap(({name:e,hidden:t,cards:o})=>[...Array(t).fill(null),...o].map((r,s)=>({pile:e,index:s,face:r})))}var Mt=(n,e)=>n.pile===e.pile&&
n.index===e.index,St=(n,e)=>e.face!==null&&n.face===e.face,Kn=[(n,e)=>Mt(n,e)&&n.face===e.face,(n,e)=>St(n,e)&&n.pile!==e.pile,St,(n,e)=>Mt(n,e)&&(n.face===null||
e.face===null),n=>n.face===null,(n,e)=>e.face===null];function Lt(n,e){let t=new Map,o=[...n];for(let r of Kn)for(let s of e.filter(i=>!t.has(i))){let i=o.findLastIndex(
a=>r(a,s));i>=0&&t.set(s,o.splice(i,1)[0])}return t}var _e=1.4,Fn=.24,Un=.075,Pt={down:2.5,right:1.76},Rt={down:.38,right:.44},Ae={right:{along:0,pitch:1+Un},down:{along:1,pitch:_e+Fn}};function Ce(n){let e=Math.
max(0,S(n)-(n.spread??1/0));return Array.from({length:S(n)},(t,o)=>({down:Math.max(0,Math.min(o,n.hidden)-e),up:Math.max(0,o-Math.max(e,n.hidden))}))}function De(n){
return n.fan!=="right"?n.fan?.11:0:Math.min(Rt.right,1.5/Math.max(1,n.hidden))}function Ie(n,e=new Map){let t=new Map(n.map(p=>[p.name,Math.max(jn(p),e.get(p.name)??
0)])),[o,r]=[Ht(n,"right",t),Ht(n,"down",t)],s=new Map,i=Math.max(0,...n.map(p=>p.at[0]))+1,[a,l]=[0,_e],d=null;for(let p of n){let[h,u]=[o.start(p),r.start(p)],
m=p.fan==="down"&&p.spread?t.get(p.name)??0:null,f=p.fan&&(m??{right:o,down:r}[p.fan].room(p));s.set(p.name,{shift:h-p.at[0]*Ae.right.pitch,top:u,room:f});let w=f===
null?p.fan:null,g=Math.max(t.get(p.name)??0,p.spread?0:Pt.right);a=Math.max(a,h+(w==="right"?g:0)-(i-1)*Ae.right.pitch),l=Math.max(l,u+_e+(w==="down"?Pt.down:m??
0)),w==="down"&&(d=Math.max(d??0,u))}return{places:s,columns:i,extra:a,height:l,floor:d,reaches:t}}function jn(n){let{down:e=0,up:t=0}=Ce(n).at(-1)??{};return n.
fan?e*De(n)+t*Rt[n.fan]:0}function Ht(n,e,t){let{along:o,pitch:r}=Ae[e],s=o?0:1,i=(h,u)=>h.fan===e&&u.at[o]-h.at[o]>.99&&Math.abs(u.at[s]-h.at[s])<.9,a=new Map,
l=h=>h.at[o]*r+(a.get(h.at[o])??0),d=0;for(let h of n.toSorted((u,m)=>u.at[o]-m.at[o])){for(let u of n.filter(m=>i(m,h))){let m=l(u)+(t.get(u.name)??0)+r;d=Math.
max(d,m-h.at[o]*r)}a.set(h.at[o],d)}return{start:l,room:h=>{let u=n.filter(m=>i(h,m)).map(l);return u.length?Math.min(...u)-l(h)-r:null}}}function pe({hand:n,fan:e,spread:t,hidden:o,cards:r}){let i=n&&e==="right"&&t===null&&o===0?Math.max(1,Math.ceil(r.length/13)):1;return{rows:i,length:i>1?Math.ceil(
r.length/i):1/0}}function _t(n){return n.map(e=>{let o=n.filter(({at:s})=>e.at[1]-s[1]>.99).reduce((s,i)=>s+pe(i).rows-1,0),r=[e.at[0],e.at[1]+o*.5];return{...e,
at:r,cards:e.cards.slice(0,pe(e).length)}})}var ue=class{constructor(e,t){this.view=e;this.roles=t;this.element=e.name(c("div",{class:"cw-board",role:"application"}),"table")}view;roles;element;cards=[];piles=new Map;shown=[];plan=Ie(
[]);layoutDiffers=k();pile(e){return this.piles.get(e??"")}elementsOf(e){return(e?.count?this.cards.filter(o=>o.pile===e.pile):[]).slice(-(e?.count??0)).map(o=>o.
element)}runFrom(e){let t=this.cards.find(r=>r.element===e),o=this.shown.find(({name:r})=>r===t?.pile);return t&&o?{pile:o.name,count:S(o)-t.index}:null}draw(e,{
deal:t,order:o=[]}={}){if(this.layoutDiffers(e.piles)||t){let r=this.cards.length&&this.element.offsetWidth&&new de(this.cards),s=this.layOut(e.piles,t);r&&t?this.
deal(r,this.roles.stock(e)):r&&r.fly(this.cards,s,o)}for(let r of e.piles){let s=this.pile(r.name);b(s,{"aria-label":this.describe(r,this.ownerOf(e,r))})}this.nameOwners(
e);for(let{element:r,face:s}of this.cards)s&&b(r,{"aria-label":this.view.session.word(s)})}mark(e,t,o=[]){let r=new Set([...this.elementsOf(t),...o.map(s=>this.
pile(s))]);for(let s of[...this.cards.map(i=>i.element),...this.piles.values()])b(s,{[`data-${e}`]:r.has(s)})}markCards(e,t){for(let{element:o}of this.cards)b(o,
{[`data-${e}`]:t.some(r=>r.element===o)})}label(e){for(let{element:t,face:o,pile:r,index:s}of this.cards)b(t,{"data-label":e[o??`${r}/${s}`]});for(let t of this.
piles.values()){let o=t.querySelectorAll("[data-label]");for(let[r,s]of o.entries())te(s,{nth:r})}}measure(){let e=this.element.getBoundingClientRect().bottom;return this.
shown.map(t=>{let o=this.pile(t.name),r=o.getBoundingClientRect(),i=t.fan==="down"&&this.plan.places.get(t.name)?.room===null?new DOMRect(r.x,r.y,r.width,e-r.y):
r;return{pile:t,box:r,zone:i,cards:[...o.children].map(_)}})}deal(e,t){let{x:o,y:r,width:s}=this.element.getBoundingClientRect(),i=this.pile(t)?.getBoundingClientRect()??
new DOMRect(o,r,s,0),a=this.cards.filter(l=>l.pile!==t);e.deal(a,i)}ownerOf({owners:e},{owner:t}){return this.view.session.text(e?.[t??-1]?.title)}nameOwners(e){
for(let{element:t,pile:o,index:r}of e.owners?this.cards:[]){let s=e.piles.find(({name:d})=>d===o),a=s===e.piles.find(({owner:d})=>d===s.owner)&&r===S(s)-1&&this.
ownerOf(e,s),l=!!(a&&e.owners?.[s.owner??-1]?.toMove);b(t,{"data-owner":a||null,"data-to-move":l})}}describe({name:e,hidden:t,cards:o,fan:r,spread:s},i){let{session:a}=this.
view,l=r?s??o.length:1,d=o.slice(-l).map(h=>a.word(h));t&&d.unshift(a.word("face_down",{count:t}));let p=a.own(this.roles.nameOf(e));return`${i&&`${i}, `}${p}: ${d.
join(", ")||a.word("empty")}`}layOut(e,t=!1){let o=Ot(e),r=Lt(this.cards,o);this.cards=o.map(d=>{let p=r.get(d),h=p?.face===d.face?p.element:d.face?qn(d.face):Gn();
return Object.assign(d,{element:h})}),this.shown=e,this.plan=Ie(_t(e),t?void 0:this.plan.reaches),this.piles=new Map(e.map(d=>[d.name,this.drawPile(d)]));let{columns:s,
extra:i,height:a,floor:l}=this.plan;return te(this.element,{columns:s,extra:i,height:a,floor:l}),Ct(this.element,[...this.piles.values()]),r}drawPile(e){let{name:t,
at:o,fan:r,sign:s,hidden:i,overlapped:a}=e,l=this.pile(t)??c("button",{type:"button",class:"cw-pile"}),d=this.cards.filter(g=>g.pile===t).map(g=>g.element),p=Ce(
e),{rows:h,length:u}=pe(e);for(let[g,M]of d.entries()){let y=Math.floor(g/u)*.8;te(M,{...p[g%u],drop:y||null})}let{down:m=0,up:f=0}=p.slice(0,u).at(-1)??{},w=this.
plan.places.get(t);return te(l,{x:o[0],...w,downs:m,ups:f,lean:De(e)}),te(l,{drops:h>1?(h-1)*.8:null}),b(l,{"data-pile":t,"data-count":S(e),"data-fan":r,"data-s\
ign":s||null,"data-overlapped":a,"data-edge-only":Tt(e,this.shown),"data-hand":e.hand,"data-hemmed":w.room!==null,"data-counted":!r&&(i>1||s!==""),tabindex:A(e)?
-1:null}),Ct(l,d),l}};function Ct(n,e){for(let t of[...n.children])e.includes(t)||(Y(t),t.remove());for(let[t,o]of e.entries())n.children[t]!==o&&(Y(o),n.insertBefore(
o,n.children[t]??null))}function te(n,e){for(let[t,o]of Object.entries(e))n.style.setProperty(`--${t}`,o===null?null:String(+o.toFixed(4)))}function Gn(){return c(
"span",{class:"cw-card cw-back"})}function qn(n){let e=n.charAt(0).replace("T","10"),t="JQK".includes(e)?"cw-card cw-court":"cw-card";return c("span",{class:t,role:"\
img","data-card":n,"data-suit":n[1]},c("span",{class:"cw-rank","data-rank":e}),c("span",{class:"cw-pip"}),c("span",{class:"cw-centre"}))}var he=class{constructor(e,t,o){this.view=e;this.board=t;this.roles=o}view;board;roles;run=null;table;onRelease=()=>{};get targets(){return this.run?H(this.table,
this.run):[]}get canWiden(){let{table:e,run:t}=this,o=N(e,t?.pile),r=e.drags.some(s=>s.source===t?.pile&&s.count!==t.count);return o!==void 0&&(X(o)||r)}fits(e){
return this.targets.includes(this.meant(e))}follow(e,t){let o=this.board.elementsOf(this.run);this.table=e,t();let r=this.board.elementsOf(this.run),s=o.length===
r.length&&o.every((i,a)=>i===r[a]);this.hold(s&&!e.over?this.run:null)}touch(e){let{table:t,run:o}=this,r=t.taps.includes(e.pile),i=(e.pile===o?.pile||this.roles.
takesNothing(e.pile))&&e.count>0&&!(e.pile===o?.pile&&e.count===o.count);if(o&&!i&&(!r||this.fits(e.pile)||e.pile===o.pile))return this.putOn(e.pile)?"put":null;
let a=t.tapping&&H(t,e).length===0;return r||e.count===0||!t.dragging||t.over||a?((r||this.roles.explainsTap(e.pile))&&this.tap(e.pile),r?"tapped":null):(this.pickUp(
e),null)}pickUp(e){if(!e?.count||this.table.over)return;let t=V(this.table,e);if(t.length<e.count)return;this.hold(e);let{session:o}=this.view,r={card:t.map(s=>o.
word(s)).join(", "),places:this.targets.map(s=>this.roles.nameOf(s)).join(", ")};this.view.announce(o.word(r.places?"holding":"holding_stuck",r))}widen(e){this.
run&&this.pickUp({...this.run,count:this.run.count+e})}letGo(){this.run&&this.view.announce(this.view.session.word("let_go")),this.hold(null)}putOn(e){let{run:t}=this;
return t&&e!==t.pile?this.drag(t,this.meant(e)):(this.letGo(),!1)}sendHome(e){if(!e.count)return!1;let t=H(this.table,e).length===0&&!this.table.taps.includes(e.
pile),o=this.roles.home(this.table,e)??(t?ft:void 0);return o!==void 0&&this.drag(e,o),o!==void 0}playAtOnce(e){let t=e&&this.run&&[this.run.pile,...this.targets].
includes(e.pile),o=e&&!t&&!this.table.over&&this.roles.atOneTap?.(e);return o&&this.drag(e,o),!!o}tap(e){this.hold(null),this.view.session.send({kind:"gesture",
tap:e})}drag(e,t){let o=H(this.table,e).includes(t),[r]=V(this.table,e);return this.hold(null),this.view.session.send({kind:"gesture",source:e.pile,count:e.count,
target:t,card:r}),o}meant(e){let[t=""]=this.run?V(this.table,this.run):[];return this.roles.meant(t,e)}hold(e){this.run&&!e&&this.onRelease(),this.run=e,this.board.
mark("held",e),this.board.mark("target",null,this.targets)}};function Dt(n,e,t,o){let r=m=>N(t.table,E(m).closest("[data-pile]")?.dataset.pile),s=()=>t.table.piles.filter(m=>!A(m)||t.fits(m.name)),i=m=>e.pile(m)?.focus({focusVisible:!0});
function a(m,f,w){i(m?f(s(),m,w).name:t.run?.pile??ee(s())[0]?.name)}function l(m,f){t.canWiden?t.widen(f>0?-1:1):a(m,kt,f)}function d(){let m=o.stock(t.table);
m!==void 0&&t.tap(m)}function p(m){let f=t.run??(m&&K(t.table,m));f&&!t.sendHome(f)&&t.pickUp(f)}function h(m){let f=Et(t.table.piles)[(m||10)-1];!f||!s().includes(
f)||(i(f.name),t.putOn(f.name))}function u({name:m}){let{taps:f,drags:w}=t.table;return!t.run&&f.includes(m)&&w.some(g=>g.source===m)}e.element.addEventListener(
"click",m=>{let f=r(m);if(!f||m.detail!==0||!s().includes(f))return;let w=f.name===t.run?.pile?t.run:K(t.table,f);o.hasOneWay?.(w)&&t.playAtOnce(w)||t.touch(w)}),
n.onKey(m=>{if(j(m)||n.body.inert||m.ctrlKey||m.metaKey)return!1;let f=r(m),w=/^(?:Digit|Numpad)(\d)$/.exec(m.code)?.[1],g={arrowleft:()=>a(f,Re,-1),arrowright:()=>a(
f,Re,1),arrowup:()=>l(f,-1),arrowdown:()=>l(f,1),escape:()=>t.letGo(),d,f:()=>p(f)," ":f&&u(f)?()=>t.pickUp(K(t.table,f)):void 0}[m.key.toLowerCase()];return g?
g():w&&h(Number(w)),!!(g??w)})}var Xn={ArrowLeft:-1,ArrowRight:1},me=class{constructor(e,t,o){this.view=e;this.board=t;this.hand=o;let{element:r}=t;e.onKey(i=>this.key(i)),r.addEventListener(
"focusin",()=>this.follow()),r.addEventListener("focusout",()=>t.markCards("cursor",[]));let s=i=>{let a=E(i).closest("[data-card]")??this.cursor;i.detail===0&&
a&&this.play(a)&&i.stopPropagation()};r.addEventListener("click",s,{capture:!0})}view;board;hand;cursor;takes(e){let{table:t,run:o}=this.hand,r=this.board.cards.
find(s=>s.element===e);return!r?.face||o?!1:oe(t,r.pile,r.face)||Ee(t,r.pile)}play(e){let t=this.board.cards.find(o=>o.element===e);return!t||!this.takes(e)?!1:
(this.view.session.send({kind:"gesture",pick:t.pile,card:t.face}),!0)}follow(){let{table:e}=this.hand,t=a=>!oe(e,a.pile,a.face??""),o=this.board.cards.filter(a=>a.
face&&Ee(e,a.pile)),r=e.waiting||e.over?[]:o.filter(t);this.board.markCards("idle",r);let s=this.inFocus(),i=s.find(a=>a.element===this.cursor);this.point(i??s.
find(a=>!t(a))??s[0])}inFocus(){let{board:e}=this;return e.cards.filter(({pile:t,element:o})=>e.pile(t)?.matches(":focus")&&this.takes(o))}point(e){this.cursor=
e?.element,this.board.markCards("cursor",e?[e]:[])}key(e){let t=Xn[e.key];if(!t||j(e)||this.view.body.inert)return!1;let{board:o,view:r}=this;if(!E(e).closest("\
[data-pile]")){let l=o.pile(o.cards.find(d=>this.takes(d.element))?.pile);return l?.focus({focusVisible:!0}),l!==void 0}let s=this.inFocus(),i=s[s.findIndex(({element:l})=>l===
this.cursor)+t];if(!i?.face)return!1;this.point(i);let a=oe(this.hand.table,i.pile,i.face)?"can_pick":"cannot_pick";return r.announce(r.session.word(a,{card:r.session.
word(i.face)})),!0}};var It=6,fe=class{constructor(e,t,o,r){this.element=e;this.board=t;this.hand=o;this.picker=r;e.addEventListener("pointerdown",s=>this.down(s)),e.addEventListener(
"pointermove",s=>this.move(s)),e.addEventListener("pointerup",s=>this.up(s)),e.addEventListener("pointercancel",()=>this.cancel()),e.addEventListener("contextme\
nu",s=>{this.press&&(s.preventDefault(),s.stopPropagation())}),o.onRelease=()=>this.endDrag()}element;board;hand;picker;press=null;lastTap=null;down(e){if(!e.isPrimary||
e.button!==0||e.ctrlKey)return;this.cancel();let t=vt(this.hand.table,this.board.measure(),e),[o]=this.board.elementsOf(t),{x:r,y:s}=o?_(o):{x:0,y:0};this.press=
{event:e,run:t,card:o,grip:{x:e.clientX-r,y:e.clientY-s},dragged:[]},e.isTrusted&&this.element.setPointerCapture(e.pointerId)}move(e){let{press:t,hand:o}=this;if(t?.
event.pointerId!==e.pointerId||!t.card)return;if(t.dragged.length===0){let[a,l]=[e.clientX-t.event.clientX,e.clientY-t.event.clientY];if(Math.hypot(a,l)<It)return;
let d=this.board.runFrom(t.card),p=d&&this.picker.takes(t.card)&&!H(o.table,d).length;p||o.pickUp(d),t.dragged=p?[t.card]:this.board.elementsOf(o.run),this.board.
markCards("dragged",t.dragged.map(h=>({element:h}))),t.dragged.forEach(Q)}let[r]=t.dragged;if(!r)return;let[s,i]=[_(r),this.boxAt(e,t,r)];for(let a of t.dragged)
a.style.translate=`${i.x-s.x}px ${i.y-s.y}px`}up(e){let{press:t,hand:o}=this;if(t?.event.pointerId!==e.pointerId)return;let[r]=t.dragged;if(r&&o.run){let s=this.
boxAt(e,t,r),i=yt(this.board.measure(),s,e,d=>o.fits(d)),a=_(r),l=Math.hypot(s.x-a.x,s.y-a.y)<a.width/4;i&&!l?o.putOn(i):o.letGo(),l?this.tap(t,e):this.lastTap=
null}else r?this.dropPicked(r,t,e):this.tap(t,e);this.press=null}dropPicked(e,t,o){let[r,s]=[this.boxAt(o,t,e),_(e)],i=e.parentElement?.getBoundingClientRect()??
s,a=o.x<i.left||o.x>i.right;this.endDrag(),Math.hypot(r.x-s.x,r.y-s.y)<s.width/4?this.tap(t,o):(a||Math.abs(r.y-s.y)>s.height/2)&&this.picker.play(e)}cancel(){this.
press?.dragged.length&&this.hand.letGo(),this.endDrag(),this.press=null}boxAt(e,{grip:t},o){let r=this.element.getBoundingClientRect(),{offsetWidth:s,offsetHeight:i}=o,
a=R(e.clientX-t.x,r.left-s/2,r.right-s/2),l=R(e.clientY-t.y,r.top-i/2,r.bottom-i/2);return new DOMRect(a,l,s,i)}endDrag(){this.press?.dragged.length&&(this.press.
dragged.forEach(bt),this.board.mark("dragged",null),this.press=null)}tap({run:e,card:t},{x:o,y:r,timeStamp:s}){let{hand:i,lastTap:a}=this,l=a&&s-a.time<se?a:null,
d=l&&Math.hypot(o-l.x,r-l.y)<It,p=l?.pile===e?.pile&&!(t&&this.picker.takes(t)),h=d||p?l:null,u=e&&{x:o,y:r,time:s,card:t,pile:e.pile,spent:h?.spent??!1};if(this.
lastTap=u,!e||!u)i.letGo();else if(!u.spent){if(t&&this.picker.play(t))u.spent=!0;else if(t&&i.playAtOnce(this.board.runFrom(t)))u.spent=!0;else if(t&&h?.card===
t&&i.run&&i.sendHome(i.run))u.spent=!0;else if(!(t&&h?.card===t&&i.targets.length>1)){let m=i.touch((t&&this.board.runFrom(t))??{...e,count:0});u.spent=m==="tap\
ped"&&t!==void 0,m==="put"&&(this.lastTap=null)}}}};var we=class{constructor(e,t){this.view=e;this.board=new ue(e,t),this.hand=new he(e,this.board,t),this.element=c("div",{class:"cw-table"},this.board.element),Dt(
e,this.board,this.hand,t),this.picker=new me(e,this.board,this.hand),new fe(this.element,this.board,this.hand,this.picker);let{root:o,session:r}=e;e.watch(()=>b(
o,{"data-four-colour":r.model.get("four_colour")}))}view;element;board;hand;picker;hintDiffers=k();draw(e,t,o={}){let{board:r,hand:s,view:i}=this,a=$e(e,i.session.
pending),l=a.piles===e.piles?t:null;s.follow(a,()=>r.draw(a,o)),this.picker.follow(),this.hintDiffers(l)&&l&&s.letGo(),this.mark("hinted",l)}mark(e,t){if(t&&"so\
urce"in t)this.board.mark(e,{pile:t.source,count:t.count},[t.target]);else if(t&&"pick"in t){let{cards:o}=this.board,r=o.findLast(({pile:s,face:i})=>s===t.pick&&
i===t.card);this.board.mark(e,null),this.board.markCards(e,r?[r]:[])}else this.board.mark(e,null,t&&"tap"in t?[t.tap]:[])}};var C=n=>Math.round(100*(n??0));function Nt({estimate:n,error:e,share:t}){let[o,r]=[C(n),C(e)];return[t?t.map(C):null,n===null?null:[o,o-r,o+r]]}function Vt(n){
let e=n.find(r=>r.best);if(!e)return null;let t=Nt(e),o=n.flatMap(r=>Nt(r).flatMap((s,i)=>{let a=t[i];return s&&a&&s[0]>a[0]?[s[1]<=a[2]]:[]}));return o.length===
0?null:o.every(Boolean)?"tied":"apart"}var I={class:"cw-soft cw-note"};function zt(n){let{session:e}=n,{study:t}=e.snapshot,o={klondike:["move","full_sight","no_peeking"],"half known":["move","fittin\
g_deals","no_peeking"]}[t]??["move","full_sight"],r=c("tbody"),s=c("thead",{},c("tr",{},...o.map(g=>c("th",{},n.label(g))))),i=c("table",{class:"cw-figures"},s,
r),a=n.label("no_moves",{class:"cw-soft"}),l=n.label("transposes",{class:"cw-note cw-remark"}),d=c("td",{colspan:o.length,class:"cw-remark"}),p=c("tr",{},d),h=c(
"td",{colspan:o.length,class:"cw-remark"}),u=c("tr",{},h),m=k(),f=[];n.watch(({options:g,busy:M})=>{m([g.map(({move:T})=>T),e.language])&&(f=g.map(T=>Jn(n,T,o.length)),
D(r,...f.map(T=>T.element)));for(let[T,$]of g.entries())f[T]?.update($,M!==null);let y=g.map(T=>T.verdict==="unwinnable"?C(T.estimate):0),O=Math.max(0,...y);O>0?
f[y.indexOf(O)]?.element.after(p):p.remove(),v(d,e.word("lost_yet_likely",{percent:O}));let P=Vt(g);P?f[g.findIndex(T=>T.best)]?.element.after(u):u.remove(),v(h,
P?e.word(`best_${P}`):""),x(l,g.some(T=>T.transposes)),x(a,g.length===0),x(i,g.length>0)});let w=c("div",{class:"cw-list"},Zn(n),i,l,a);return[Ne(n),w,...t==="o\
wn"?[]:[Yn(n,w)]]}function Yn(n,e){let{session:t}=n,o=n.label(t.snapshot.study==="klondike"?"chances":"half_known",I),r=e.appendChild(c("span",{class:"cw-note c\
w-remark"})),s=c("div");return n.watch(({chain:i,share:a})=>{let l=i.length>0?e:s;o.parentElement!==l&&l.append(o),v(r,t.text(a)),x(r,a!==null)}),s}function Jn(n,{
move:e,name:t},o){let{session:r}=n,s=c("small",{class:"cw-mark"}),i=c("span",{},r.text(t)," ",s),a=L("cw-item",()=>r.send({kind:"move",move:e}),i),[l,d]=[c("spa\
n",{class:"cw-verdict"}),c("span",{class:"cw-chance"})],p=[a,l,d].slice(0,o).map(m=>c("td",{},m)),h=c("tr",{"data-move":e},...p);function u(m,f){let{verdict:w,estimate:g,
error:M,share:y}=m,O=["chosen","best"].filter(ke=>m[ke]);v(s,O.map(ke=>r.word(ke)).join(", ")),x(s,O.length>0),b(h,{"data-chosen":m.chosen,"data-lost":w==="unwi\
nnable"});let[P,T,$]=(y||[]).map(C),W=r.word(w==="unknown"&&f?"thinking":w),on=T===$?"":` (${T}–${$})`;v(l,y&&w==="unknown"?`${P} %${on}`:W),b(l,{"data-verdic\
t":w});let rn=`${m.transposes?"⇄ ":""}${C(g)} ± ${C(M)} %`;v(d,g===null?"…":rn),d.style.setProperty("--share",`${C(g)}%`)}return{element:h,update:u}}function Ne(n){
let e=c("span",{role:"status"}),t=n.command("play_policy"),o=c("div",{class:"cw-policy"},e,t);return n.watch(({policy:r})=>{v(e,n.session.text(r?.says)),x(t,!!r?.
canPlay),x(o,!!(r?.canPlay||r?.says))}),o}function Zn(n){let e=c("ol"),t=c("details",{class:"cw-chain",open:!0},c("summary",{},n.label("why_lost")),e),o=k();return n.
watch(r=>{x(t,r.chain.length>0),o([r.chain,n.session.language])&&e.replaceChildren(...r.chain.map(([s,i])=>c("li",{"data-case":s},n.session.text(i))))}),t}function Bt(n){let{session:e}=n;if(e.snapshot.study!=="pexeso")return[];let t=c("div",{class:"cw-study"}),o=k();return n.watch(({pexeso:r})=>{if(!r||!o([r,e.language]))
return;let s=r.memories.map(({title:i,cards:a})=>{let l=a.map(([p,h])=>c("span",{class:"cw-remembered"},c("b",{},`${p+1}`)," ",e.text(h))),d=l.length?l:[e.word(
"nothing")];return c("p",{class:"cw-strip","data-memory":!0},e.text(i)," ",...d)});t.replaceChildren(...Qn(n,r),...s)}),[t]}function Qn({session:n},{kinds:e,turn:t,
passing:o}){if(e.length===0)return[];let s=e[0]?.win!==null?["kind","lead","win"]:["kind","share"],i=c("tr",{},...s.map(l=>c("th",{},n.word(`column_${l}`)))),a=e.
map(({move:l,pairs:d,win:p,best:h})=>{let u=(p===null?[d]:[d,p]).map(w=>n.figure(w)),m=[n.word(`kind_${l}`),...u];return c("tr",{"data-kind":l,"data-in-force":h},
...m.map(w=>c("td",{},w)))});return[c("p",{},n.text(t)),c("table",{class:"cw-figures"},c("thead",{},i),c("tbody",{},...a)),...o?[c("p",{class:"cw-remark"},n.text(
o))]:[]]}var eo=["chance","visits","value"];function Ve({session:n},e,t){if(!(e&&t))return[t?n.own(t):n.word(e??"no_step")];let r=t.split(" ").map(s=>c("b",{"data-red":/[DH]$/.
test(s)},F(s)));return e==="pick"?r:[...r,n.word(e)]}function $t(n){let{session:e}=n,t=c("table",{class:"cw-figures cw-branches"}),o=c("span",I),r=k();return n.
watch(({weighing:s,recording:i})=>{let a=s?.branches??[];if(v(o,e.text(s?.values)),x(t,a.length>0),!r([a,i,e.language]))return;let l=eo.filter(u=>a.some(m=>m[u])),
p=[l.includes("chance")?"outcome":"move",...l].map(u=>c("th",{},e.word(`column_${u}`))),h=a.map(u=>{let m=l.map(w=>e.figure(u[w].toLocaleString(e.language))),f=[
to(n,u,i),...m].map(w=>c("td",{},w));return c("tr",{"data-move":u.move},...f)});D(t,c("thead",{},c("tr",{},...p)),c("tbody",{},...h))}),[Ne(n),c("div",{class:"c\
w-list"},t,o,...Bt(n))]}function to(n,e,t){let{session:o}=n,{node:r,move:s,kind:i,label:a,cut:l}=e,d=()=>o.send(r===null?{kind:"move",move:s}:{kind:"node",node:r,
recording:t}),p=["chosen","best"].filter(h=>e[h]);return L("cw-item",d,...Ve(n,i,a),...p.map(h=>c("small",{class:"cw-mark"},o.word(h))),...l&&l!=="depth"?[c("sm\
all",{class:"cw-soft"},o.word(l))]:[])}function Wt(n){let e=n.name(c("img"),"position"),t=c("pre"),o=c("div",{class:"cw-sketch"},e,t);return n.watch(({drawn:r})=>{let s=r?.svg&&`data:image/svg+xml,${encodeURIComponent(
r.svg)}`;b(e,{src:s}),v(t,r?.text??""),x(e,!!s),x(t,!s),x(o,r!==null)}),o}function Kt(n){let{session:e}=n,t=c("input",{type:"checkbox",role:"switch"}),o=c("label",{class:"cw-reveal"},t,n.label("show_hidden"));return t.addEventListener(
"change",()=>G(e,"show_hidden",t.checked)),n.watch(({study:r,drawn:s})=>{t.checked=e.model.get("show_hidden"),x(o,r==="pexeso"||r!=="half known"&&s===null)}),o}
function Ft(n,e,t){let{session:o}=n,r=c("div",{class:"cw-strips"}),s=k();return n.watch(({hidden:i,proof:a})=>{for(let h of e.cards){let u=i.find(({pile:m})=>m===
h.pile)?.count??0;b(h.element,{"data-veiled":h.face!==null&&h.index<u})}let l=i.filter(({cards:h})=>h.length>0),d=Object.values(a);if(x(r,l.length>0),!s([l,d,o.
language]))return;let p=l.map(({pile:h,cards:u})=>{let m=c("span",{},o.word("from_the_top",{pile:t.nameOf(h)})),f=u.map(w=>Gt(n,c("span",{role:"img","data-named":d.
includes(w)}),w));return c("div",{class:"cw-strip","data-strip":h},m,...f)});r.replaceChildren(...p)}),r}function Ut(n){return n.session.snapshot.study==="half \
known"?[n.label("stock_order",{class:"cw-caption"})]:[]}function jt(n){let{session:e}=n,t=a=>e.send({kind:"turn_up",card:a}),o=c("div",{class:"cw-strip"}),r=c("\
div",{class:"cw-strip"},n.label("turn_up"),n.button("never_mind",()=>t())),s=n.name(c("div",{class:"cw-strips cw-picker",role:"group"},r,o),"turn_up"),i=k();return n.
watch(({turnUp:a})=>{if(!i([a,e.language]))return;let l=n.root.matches(":focus-within");x(s,a!==null),D(o,...(a??[]).map(d=>Gt(n,L("",()=>t(d)),d))),l&&o.querySelector(
"button")?.focus()}),s}function Gt(n,e,t){return e.classList.add("cw-mini"),e.append(F(t)),b(e,{"aria-label":n.session.word(t),"data-red":/[DH]$/.test(t)}),e}function ge(n,e,t,o){let{session:r}=n,s,i=L("cw-tool",()=>d(s===void 0),z("play")),a=()=>{let h=r.word(s?"pause":e);b(i,{"aria-label":h,title:h})};function l(){
r.pending.length===0&&!o()&&d(!1)}function d(h){clearInterval(s),s=h?setInterval(l,t):void 0,i.replaceChildren(z(h?"pause":"play")),a(),h&&l()}let p=k();return n.
watch(({start:h})=>p(h)&&s?d(!1):a()),n.signal.addEventListener("abort",()=>clearInterval(s)),i}function B(n){return n.session.model.get("_line")}var no=800;function qt(n){let{session:e}=n,t=(d,p,h)=>{let u=n.name(L("cw-tool",h,z(p)),d);return n.watch(()=>b(u,{title:e.word(d)})),u},o=t("previous","previou\
s",()=>e.send({kind:"undo"})),r=t("next","next",()=>e.send({kind:"redo"})),s=n.name(c("input",{type:"range",min:0}),"scrub"),i=c("span",{class:"cw-number"}),a=d=>e.
send({kind:"seek",step:d});s.addEventListener("input",()=>a(s.valueAsNumber)),n.watch(({step:d})=>{let p=B(n).length;v(i,`${d} / ${p}`),b(s,{max:p,"aria-valuete\
xt":e.word("step_of",{step:d,steps:p})}),e.pending.length===0&&(s.valueAsNumber=d),J(o,d>0),J(r,d<p)});let l=ge(n,"play",no,()=>(e.send({kind:"redo"}),e.snapshot.
step+1<B(n).length));return c("div",{class:"cw-transport"},t("start_over","first",()=>e.send({kind:"start_over"})),o,l,r,t("last","last",()=>a(B(n).length)),s,i)}
function Xt(n){let{session:e}=n,t=c("ol",{class:"cw-list"}),o=n.label("no_line",{class:"cw-soft"}),r=[],s=-1;return n.watch(({step:i,busy:a})=>{let l=B(n);if(r[0]!==
l||r[1]!==e.language){r=[l,e.language];let p=l.map((h,u)=>{let m=c("span",{class:"cw-number cw-soft"},String(u+1));return c("li",{},L("cw-item",()=>e.send({kind:"\
seek",step:u}),m,e.text(h)))});D(t,...p)}for(let[p,h]of[...t.children].entries())b(h,{"aria-current":p===i?"step":null});let d=t.children[i];d&&i!==s&&(t.scrollTop=
d.offsetTop-t.clientHeight/3),s=t.clientHeight?i:-1,x(o,l.length===0&&!a)}),[o,t]}function Yt(n){let e=["rule","rule_on","rule_off"].map(i=>c("th",{},n.label(i))),t=n.session.snapshot.rules.map((i,a)=>oo(n,i.name,a)),o=c("table",{class:"cw-fi\
gures cw-switches"},c("thead",{},c("tr",{},...e)));o.append(c("tbody",{},...t));let{session:r}=n,s=c("span",I);return n.watch(({root:i})=>v(s,r.word("rules_abou\
t",{root:r.text(i)}))),[c("div",{class:"cw-list"},o),s]}function oo(n,e,t){let{session:o}=n,r=n.name(c("input",{type:"checkbox"}),e);r.addEventListener("change",
()=>o.send({kind:"switch_rule",rule:e,on:r.checked}));let s=c("span",{},n.label(e),n.label(`${e} about`,I)),[i,a]=[c("td",{class:"cw-number"}),c("td",{class:"cw\
-number"})],l=c("label",{class:"cw-item"},r,s),d=c("tr",{"data-rule":e},c("td",{},l),i,a);return n.watch(({rules:p,mostNodes:h})=>{let{on:u,applies:m,now:f,flipped:w}=p[t],
g=M=>M===null?o.word("over",{count:h}):M?.toLocaleString(o.language)??"…";o.pending.length===0&&(r.checked=u),x(d,m),v(i,g(u?f:w)),v(a,g(u?w:f)),b(i,{"data-in\
-force":u}),b(a,{"data-in-force":!u})}),d}var be=class{constructor(e,t){this.outline=e;this.count=t;let o=0;for(let[r=0,...s]of e.recording.iterations.slice(0,t)){o=Math.max(o,r);for(let i=r;i!==null;i=
e.parent(i))this.visits[i]=this.visitsOf(i)+1,this.totals[i]=(this.totals[i]??0)+(s[this.seatOf(i)]??0)}this.reached=o}outline;count;reached;visits=[];totals=[];get last(){
let[e=0,...t]=this.outline.recording.iterations[this.count-1]??[];return{node:e,result:t[this.seatOf(0)]??0}}visitsOf(e){return this.visits[e]??0}meanOf(e){return String(
+((this.totals[e]??0)/(this.visitsOf(e)||1)).toPrecision(4))}seatOf(e){let[,,,,,,t,o]=this.outline.traits(e);return(e===0?t:o)??0}};var Jt={label:2,value:3,note:4,chance:5},ne=class{constructor(e){this.recording=e;let{nodes:t}=e,o=t.map(()=>0);this.sizes=t.map(()=>1),this.order=t.map(()=>0),
this.hasNotes=t.some(s=>s[Jt.note]!==0);for(let s=t.length-1;s>=0;s--){let i=this.parent(s);i!==null&&(this.sizes[i]=this.size(i)+this.size(s),o[i]=(o[i]??0)+1)}
let r=new Map;for(let s of t.keys()){let i=this.parent(s),a=r.get(i)??0;r.set(i,a+this.size(s)).set(s,a+1),this.places.push(a),this.order[a]=s;let l=i!==null&&(o[i]!==
1||this.depths[i]===0);i===null&&this.roots.push(s),this.depths.push(i===null?0:(this.depths[i]??0)+1),this.indents.push(i===null?0:(this.indents[i]??0)+Number(
l));let d=i!==null&&o[i]===1&&this.unfolded.has(i),p=i===null&&a+this.size(s)===t.length;(d||p||this.traits(s)[3]==="won"||this.isExpected(s))&&this.unfolded.add(
s)}}recording;sizes;depths=[];indents=[];places=[];order;roots=[];hasNotes;unfolded=new Set;parent(e){return this.recording.nodes[e]?.[0]??null}size(e){return this.
sizes[e]??1}traits(e){return this.recording.traits[this.recording.nodes[e]?.[1]??0]}text(e,t){return this.recording.texts[this.recording.nodes[e]?.[Jt[t]]??0]??
""}visits(e){return this.recording.nodes[e]?.[6]??0}isExpected(e){return this.traits(e)[3]==="expected"&&this.recording.method!=="mcts"}isUnfolded(e){return this.
unfolded.has(e)}setUnfolded(e,t){t?this.unfolded.add(e):this.unfolded.delete(e)}unfoldTo(e){for(let t=this.parent(e);t!==null;t=this.parent(t))this.unfolded.add(
t)}followTo(e){this.unfolded.clear(),this.unfoldTo(e)}rows(e){let t=[];for(let o=0;o<this.order.length;){let r=this.order[o];r<=e&&t.push(r),o+=r<=e&&this.isUnfolded(
r)?1:this.size(r)}return t}};var xe={lost:"#b5655c",tried:"#6f93b5",open:"#8a939b",leaf:"#c9d6e2","no moves":"#f4f1ea","seen before":"#7cc4ff","dead in the relaxed game":"#ffa94d","stuck ca\
rds":"#ffa94d","too few partners":"#ffa94d",chance:"#ffa94d",end:"#f4f1ea",cut:"#d9a8ff",expected:"#5fe39a",won:"#5fe39a"},Zt="#ffffff",Qt="#18222a",ro="#ffd54a",
so=18;function en(n,e){let[,,t,o]=n.traits(e);return o==="won"||t==="win"?"won":o==="expected"?o:t==="depth"||t==="known"?"leaf":t===null?o:t in xe?t:"cut"}var ve=class{constructor(e,t){
this.view=e;let o=c("div",{class:"cw-shape",style:`background: ${Qt}`},e.name(this.canvas,"picture"),this.marker),r=e.label("picture",{class:"cw-soft cw-note"});
this.element=c("div",{class:"cw-overview"},o,this.legend,r),this.canvas.addEventListener("click",i=>{let a=this.nodeAt(i.offsetX,i.offsetY);a!==null&&t(a)});let s=new ResizeObserver(
()=>this.scene&&this.draw(...this.scene));s.observe(this.canvas),e.signal.addEventListener("abort",()=>s.disconnect())}view;element;canvas=c("canvas",{role:"img"});legend=c(
"div",{class:"cw-legend"});marker=c("span",{class:"cw-marker",style:`--colour: ${ro}`});sceneDiffers=k();legendDiffers=k();scene=null;levels=1;draw(e,t,o){this.
scene=[e,t,o];let{clientWidth:r,clientHeight:s}=this.canvas,{serial:i}=e.recording;this.legendDiffers([i,this.view.session.language])&&this.drawLegend(e),this.sceneDiffers(
[i,o,r,s])&&this.paint(e,o);let[a,l]=this.middle(e,t);b(this.marker,{hidden:t<0}),Object.assign(this.marker.style,{left:`${a}px`,top:`${l}px`})}get barHeight(){
return Math.min(so,this.canvas.clientHeight/this.levels)}nodeWidth(e){return this.canvas.clientWidth/Math.max(e.sizes.length,1)}middle(e,t){return[((e.places[t]??
0)+e.size(t)/2)*this.nodeWidth(e),((e.depths[t]??0)+.5)*this.barHeight]}paint(e,t){let{canvas:o}=this,r=o.getContext("2d");if(!r||!o.clientWidth)return;o.width=
o.clientWidth*devicePixelRatio,o.height=o.clientHeight*devicePixelRatio,r.scale(devicePixelRatio,devicePixelRatio),this.levels=e.depths.reduce((l,d)=>Math.max(l,
d+1),1);let[s,i]=[this.nodeWidth(e),this.barHeight],a=new Map(Object.keys(xe).map(l=>[l,[]]));for(let l=0;l<=t;l++)a.get(en(e,l))?.push(l);for(let[l,d]of a){r.fillStyle=
xe[l];for(let p of d){let[h,u]=[(e.places[p]??0)*s,(e.depths[p]??0)*i],m=Math.max(e.size(p)*s-1,l==="won"?2:1),f=Math.min(h,o.clientWidth-m);r.fillRect(f,u,m,Math.
max(i-(i>4?1:0),1))}}r.fillStyle=Zt;for(let l of e.roots.slice(1).filter(d=>d<=t))r.fillRect((e.places[l]??0)*s-1,0,1,o.clientHeight)}nodeAt(e,t){if(!this.scene)
return null;let[o,,r]=this.scene,[s,i]=[this.nodeWidth(o),Math.floor(t/this.barHeight)],a=p=>R(Math.floor(p/s),0,o.order.length-1),l=p=>o.depths[p??0]??0,d=o.order[a(
e)]??null;for(let p=a(e);d!==null&&p<=a(e+1);p++)l(o.order[p])>l(d)&&s<1&&(d=o.order[p]??d);for(;d!==null&&(l(d)>i||d>r);)d=o.parent(d);return d}drawLegend(e){let t=new Set(
e.sizes.map((r,s)=>en(e,s))),o=Object.entries(xe).filter(([r])=>t.has(r)).reverse();e.roots.length>1&&o.push(["restart",Zt]),o.push(["ground",Qt]),this.legend.replaceChildren(
...o.map(([r,s])=>c("span",{style:`--colour: ${s}`,"data-key":r},this.view.session.word(r))))}};var[ye,ze]=[26,46],io=60,ao=14,lo=300,tn={serial:0,nodes:[],method:null,iterations:[],traits:[],texts:[],searched:0,verdict:"unknown",draw:0};function nn(n){return new Be(
n).parts}var Be=class{constructor(e){this.view=e;let{session:t}=e,o=c("span",I),r=c("span",{class:"cw-note cw-detail"});this.picture=new ve(e,p=>this.goTo(p));let s=e.
command("record"),i=ge(e,"replay",lo,()=>this.step()),a=e.button("step_search",()=>this.step());i.classList.add("cw-labelled"),e.name(this.slider,"replay_place"),
this.slider.addEventListener("input",()=>this.replayTo(this.slider.valueAsNumber)),this.list.addEventListener("scroll",()=>this.drawRows()),this.list.addEventListener(
"click",p=>this.click(E(p))),e.onKey(p=>E(p)===this.list&&this.key(p.key));let l=c("div",{class:"cw-search"},this.picture.element,e.name(this.list,"tab_tree"));
e.watch(p=>{let h={...tn,...t.model.get("_tree")};h.serial!==this.outline.recording.serial&&this.load(h),t.pending.length===0&&(this.chosen=p.node??-1),v(o,this.
about(p)),v(r,this.chosen<0?"":this.explain(this.chosen)),J(s,!p.atRoot),b(l,{"data-weighed":p.weighing!==null}),x(s,!p.ownTree),x(r,this.outline.hasNotes||this.
outline.recording.method!==null),this.drawRows()});let d=c("div",{class:"cw-row"},i,a,this.slider,s);this.parts=[o,l,r,d]}view;parts;picture;outline=new ne(tn);rows=[];rowPx=ye;chosen=-1;reached=-1;moment=null;sceneDiffers=k();id=`\
cw-${Math.random().toString(36).slice(2)}`;canvas=c("div",{class:"cw-rows"});list=c("div",{class:"cw-list",role:"tree",tabindex:0},this.canvas);slider=c("input",
{type:"range",min:0});about({ownTree:e,root:t,rules:o,weighing:r}){let{session:s}=this.view,{nodes:i,searched:a,verdict:l,draw:d,method:p}=this.outline.recording,
h=r?.summary&&!r.method;if(i.length===0)return h?"":s.word("thinking");if(p)return`${s.word("record_weighed",{method:s.word(p),count:a})} ${s.text(r?.values)}`;
let u=o.filter(w=>!w.on).length,m=o.some(({name:w,on:g,applies:M})=>w==="outlines"&&g&&M),f={root:s.text(t),rules:s.word(u?"rules_off":"all_rules",{count:u})};return[
s.word(e?"record_given":d||o.length?"record_solver":"record_own",f),s.word("record_count",{count:a,verdict:s.word(l).toLowerCase()}),i.length<a?s.word(d||!o.length?
"capped_record":"last_attempt",{shown:i.length}):"",i.length<a&&m?s.word("outline_unrecorded"):""].join(" ")}nameOf(e){let{session:t}=this.view;return t.text(t.
snapshot.table.owners?.[e??-1]?.title)}explain(e){let{outline:t,moment:o}=this,{session:r}=this.view,[,,s,,,,,i]=t.traits(e),a={first:this.nameOf(0),mover:this.
nameOf(i)},l=r.word(`${s} about`,a),d=o?.last.node===e&&{number:o.count,count:t.recording.iterations.length,name:this.nameOf(t.traits(0)[6]??0),result:o.last.result};
return[t.text(e,"note"),l===`${s} about`?"":l,d?r.word("iteration",d):""].join(" ").trim()}step(){let[e,t]=[this.slider.valueAsNumber,Number(this.slider.max)];return this.
replayTo(e<t?e+1:0),this.slider.valueAsNumber<t}goTo(e){this.outline.unfoldTo(e),this.refold(),this.choose(e)}load(e){this.outline=new ne(e),this.reached=e.nodes.
length-1,this.moment=null;let t=Math.max((e.iterations.length||e.nodes.length)-1,0);this.slider.max=String(t),this.slider.valueAsNumber=t,this.list.scrollTop=0,
this.setRowHeight(ye),this.refold()}refold(){this.rows=this.outline.rows(this.reached),this.canvas.style.height=`${this.rows.length*this.rowPx}px`,this.drawRows()}replayTo(e){
let{outline:t}=this;if(t.sizes.length===0)return;this.slider.valueAsNumber=e,this.moment=t.recording.iterations.length?new be(t,e+1):null;let o=this.moment?.last.
node??e;this.reached=this.moment?.reached??e,t.followTo(o),this.refold(),this.choose(o)}choose(e){if(e==null)return;let{list:t}=this,o=this.rows.indexOf(e)*this.
rowPx;this.chosen=e,t.scrollTop=R(t.scrollTop,o+2*this.rowPx-t.clientHeight,o),this.view.session.send({kind:"node",node:e,recording:this.outline.recording.serial})}fold(e,t){
this.outline.setUnfolded(e,t),this.refold()}click(e){let t=e.closest("[data-node]");if(!t)return;let o=Number(t.dataset.node);e.matches(".cw-fold")?this.fold(o,
!this.outline.isUnfolded(o)):this.choose(o)}key(e){let{outline:t,rows:o,chosen:r}=this,s=o.indexOf(r),i=t.size(r)>1&&t.isUnfolded(r),a={ArrowDown:()=>this.choose(
o[s+1]),ArrowUp:()=>this.choose(o[s-1]),Home:()=>this.choose(o[0]),End:()=>this.choose(o.at(-1)),ArrowRight:()=>i?this.choose(o[s+1]):this.fold(r,!0),ArrowLeft:()=>i?
this.fold(r,!1):this.choose(t.parent(r))}[e];return a?.(),a!==void 0}drawRows(){let e=Math.max(0,Math.floor(this.list.scrollTop/this.rowPx)-5),t=this.rows.slice(
e,e+io),{outline:o,chosen:r,view:s}=this;this.picture.draw(o,r,this.reached);let i=[o.recording.serial,s.session.language,r,this.reached,e,this.moment?.count];if(!this.
sceneDiffers([i,this.rowPx,this.list.clientWidth,t,t.map(d=>o.isUnfolded(d))]))return;let a=Math.min(...t.map(d=>o.indents[d]??0));this.canvas.replaceChildren(...t.
map((d,p)=>this.row(d,e+p,a)));let l=t.includes(r)&&`${this.id}-${r}`;if(b(this.list,{"aria-activedescendant":l}),this.rowPx===ye&&this.list.scrollWidth>this.list.
clientWidth){let{scrollTop:d}=this.list;this.setRowHeight(ze),this.refold(),this.list.scrollTop=d*ze/ye}}setRowHeight(e){this.rowPx=e,b(this.canvas,{"data-tall":e===
ze})}row(e,t,o){let{outline:r}=this,{session:s}=this.view,[i,a,l,d,p,h,u,m]=r.traits(e),f=this.moment?.meanOf(e)??r.text(e,"value"),w=this.moment?.visitsOf(e)??
r.visits(e),g=r.text(e,"chance"),M=r.size(e),y=this.reached===r.sizes.length-1,O=p===r.recording.draw?"attempt":"attempt_draw_one",P=Ve(this.view,i,r.text(e,"la\
bel"));if(r.parent(e)===null){let W=r.roots.indexOf(e)+1;P=[c("b",{},s.word(p?O:"root_node",{number:W}))]}else m!==null&&P.unshift(c("span",{"data-mover":m%4},this.
nameOf(m)));let T=[u!==null&&(e===0||g)&&s.word("to_move",{name:this.nameOf(u)}),g,w>0&&s.word("visits",{count:w}),r.text(e,"note"),h>1&&s.word("step_moves",{count:h}),
a&&s.word("forced",{rule:s.word(a)}),l&&l!=="leaf"&&s.word(l),M>1&&y&&!w&&!r.isUnfolded(e)&&s.word("below",{count:M})],$=Math.min((r.indents[e]??0)-o,ao);return c(
"div",{id:`${this.id}-${e}`,role:"treeitem",style:`top: ${t*this.rowPx}px; --indent: ${$}`,"data-node":e,"data-outcome":d,"aria-level":(r.depths[e]??0)+1,"aria-\
selected":String(e===this.chosen),"aria-expanded":M>1&&String(r.isUnfolded(e))},c("span",{class:"cw-fold","aria-hidden":"true"}),...f?[c("small",{},s.word("valu\
e",{value:s.figure(f)}))]:[],...P,...T.flatMap(W=>W?[c("small",{},W)]:[]))}};var ui=ht({name:"explorer",preferences:{four_colour:!1},switches:["tab","show_hidden","_tree","_line"],share:()=>null,draw(n){let{session:e}=n,t=new re(n,()=>{let{
message:u,step:m}=e.snapshot;return u?"":e.text(B(n)[m])}),r=["klondike","half known"].includes(e.snapshot.study)?Fe(n):wt,s=new we(n,r),i=c("p",{class:"cw-capt\
ion"});n.watch(u=>{s.draw(u.table,u.next);let m=Object.entries(u.proof).map(([f,w])=>[f,F(w)]);s.board.label(Object.fromEntries(m)),x(s.element,u.drawn===null),
v(i,e.own(u.caption)),x(i,u.caption!=="")}),n.onKey(u=>{let m=U(u);return m&&e.send({kind:m}),m!==null});let a=c("div",{class:"cw-foot"},t.element),l=[Wt(n),i,Ft(
n,s.board,r),jt(n)];l.push(...Ut(n));let d=c("div",{class:"cw-stage"},s.element,...l,a,qt(n)),p={moves:e.snapshot.weighing?$t:zt,line:Xt,tree:nn,rules:Yt},h=c("\
div",{class:"cw-sides"},d,po(n,p));n.body.append(co(n),h,nt(n))}});function co(n){let{session:e}=n,t=c("strong",{class:"cw-verdict"}),o=c("span",{class:"cw-spac\
er"}),r=c("div",{class:"cw-finding",role:"status"},t,o);n.watch(({verdict:a,summary:l,busy:d,weighing:p})=>{let h=p?p.summary:l;v(t,e.word(p?.method??a??(d?"thi\
nking":"unknown"))),x(t,!p||!!(p.method||d)),b(t,{"data-verdict":a??"unknown"}),r.style.height=h||!r.offsetHeight?"":`${r.offsetHeight}px`,v(o,e.text(h))});let s=n.
command("download_dot",Se);n.watch(()=>x(s,e.model.get("_tree").nodes!==void 0));let i=Ze(n,"options",[s],[et(n,"four_colour"),...tt(n)]);return c("div",{class:"\
cw-toolbar"},r,c("div",{class:"cw-settings"},Kt(n),i))}function po(n,e){let{session:t}=n,o=n.name(c("div",{class:"cw-tabs",role:"group"}),"tabs"),r=c("div",{class:"\
cw-panel cw-aside"},o);for(let[s,i]of Object.entries(e)){if(!t.snapshot.tabs.includes(s))continue;let a=()=>G(t,"tab",s),l=o.appendChild(n.button(`tab_${s}`,a,{
class:"cw-tool"})),d=r.appendChild(c("div",{class:"cw-pane"}));n.watch(()=>{let p=t.model.get("tab")===s;b(l,{"aria-pressed":String(p)}),x(d,p)}),d.append(...i(
n))}return r}export{ui as default};
